#include "simulation/probe_reader.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "simulation/level_gauge.hpp"

namespace slosh {
namespace {

/// A level is sought this many spacings above and below its probe, however tall the domain is.
constexpr double gauge_reach = 4096;

int longest_axis(const glm::dvec3& vector) {
  int longest = 0;
  for (int axis = 1; axis < 3; ++axis) {
    if (std::abs(vector[axis]) > std::abs(vector[longest])) longest = axis;
  }
  return longest;
}

glm::dvec3 torque_about(const BodyState& body, const std::optional<glm::dvec3>& point) {
  if (!point) return body.torque;
  return body.torque + glm::cross(body.centre - body.pose(*point), body.force);
}

}  // namespace

class ProbeReader::Bodies {
 public:
  Bodies(const Scene& scene, const BodyState& the_tank, const std::vector<BodyState>& the_solids)
      : tank(the_tank), solids(the_solids), into_tank(the_tank.pose.inverse()), scene_(scene) {}

  /// No name stands for the world.
  BodyState named(const std::string& name) const {
    if (name.empty()) return {};
    return name == tank_name ? tank : solids.at(scene_.find_solid(name).value());
  }

  bool holds_fluid(const std::string& name) const {
    const std::optional<std::size_t> solid = scene_.find_solid(name);
    return name == tank_name || (!name.empty() && solid && scene_.solids[*solid].container);
  }

  const BodyState& tank;
  const std::vector<BodyState>& solids;
  Pose into_tank;

 private:
  const Scene& scene_;
};

ProbeReader::ProbeReader(World& world, const Scene& scene)
    : world_(world), scene_(scene), point_buffer_(world.executor), sample_buffer_(world.executor) {}

std::vector<double> ProbeReader::measure(const BodyState& tank,
                                         const std::vector<BodyState>& solids) {
  const Bodies bodies(scene_, tank, solids);
  points_.clear();
  std::vector<Site> sites;
  sites.reserve(scene_.probes.size());
  for (const Probe& probe : scene_.probes) sites.push_back(place(probe, bodies));
  sample();

  std::vector<double> values;
  const auto add = [&](const glm::dvec3& vector) {
    // Adding 0 turns -0 into 0.
    values.insert(values.end(), {vector.x + 0.0, vector.y + 0.0, vector.z + 0.0});
  };
  for (std::size_t index = 0; index < sites.size(); ++index) {
    const Probe& probe = scene_.probes[index];
    const Site& site = sites[index];
    const BodyState body = bodies.named(probe.solid);
    switch (probe.kind) {
      case ProbeKind::pressure:
        values.push_back(world_.substances.density() * square(scene_.spacing) *
                         samples_[site.first].x);
        break;
      case ProbeKind::velocity: {
        const Record& relative = samples_[site.first];
        const glm::dvec3 carried = tank.velocity + glm::cross(tank.spin, site.at - tank.centre);
        add(double{relative.w} * (tank.pose.rotation * world_.units.si_vector(relative) + carried));
        break;
      }
      case ProbeKind::temperature: {
        const Record& fluid = samples_[site.first];
        values.push_back(std::lerp(world_.heat.ambient(), fluid.x, fluid.w));
        break;
      }
      case ProbeKind::level:
        values.push_back(level(site, bodies));
        break;
      case ProbeKind::force:
        add(body.force);
        break;
      case ProbeKind::torque:
        add(torque_about(body, probe.about));
        break;
      case ProbeKind::position:
        add(body.centre);
        break;
    }
  }
  return values;
}

ProbeReader::Site ProbeReader::place(const Probe& probe, const Bodies& bodies) {
  const Pose carrier = bodies.named(probe.on).pose;
  Site site{.first = points_.size(), .at = carrier(probe.at.value_or(glm::dvec3(0)))};
  const auto add_point = [&](const glm::dvec3& point, Sampled what) {
    points_.push_back({world_.units.point(bodies.into_tank(point)), what});
  };
  if (probe.kind == ProbeKind::pressure) add_point(site.at, Sampled::pressure);
  if (probe.kind == ProbeKind::velocity) add_point(site.at, Sampled::velocity);
  if (probe.kind == ProbeKind::temperature) add_point(site.at, Sampled::temperature);
  if (probe.kind != ProbeKind::level) return site;

  // A gauge in a vessel leans with it, or it would leave through the wall that it stands by.
  if (bodies.holds_fluid(probe.on)) site.up = carrier.rotation * site.up;
  const glm::dvec3 at = bodies.into_tank(site.at);
  const glm::dvec3 up = bodies.into_tank.rotation * site.up;
  const int axis = longest_axis(up);
  const auto up_to = [&](const glm::dvec3& corner) {
    const double reach = gauge_reach * scene_.spacing;
    return std::clamp((corner[axis] - at[axis]) / up[axis], -reach, reach);
  };
  const double one_end = up_to(scene_.domain.bounds.min);
  const double other_end = up_to(scene_.domain.bounds.max);
  site.foot = site.at + std::min(one_end, other_end) * site.up;
  site.length = std::abs(other_end - one_end);
  const int steps = std::max(static_cast<int>(std::ceil(site.length / scene_.spacing - 1e-6)), 1);
  for (int step = 0; step <= steps; ++step) {
    add_point(site.foot + site.length * step / steps * site.up, Sampled::fill);
  }
  site.count = points_.size() - site.first;
  return site;
}

void ProbeReader::sample() {
  samples_.assign(points_.size(), {});
  if (points_.empty() || world_.surveyed().count == 0) return;
  if (world_.stale()) world_.refresh();

  const BoxSearch search = world_.box_search();
  Float3 held = world_.gravity;
  for (int axis = 0; axis < 3; ++axis) {
    if (scene_.domain.periodic.at(axis)) held.component[axis] = 0;
  }
  point_buffer_.ensure_with_headroom(points_.size());
  sample_buffer_.ensure_with_headroom(points_.size());
  point_buffer_.upload(points_);
  world_.executor.for_each(
      {static_cast<std::uint32_t>(points_.size())},
      SampleProbes{search, held, world_.background.known_pressure(),
                   -static_cast<float>(square(world_.tension.speed())), world_.substances.masses(),
                   world_.gradients, world_.velocities, world_.densities, world_.heat.states(),
                   point_buffer_, sample_buffer_});
  world_.executor.download(samples_.data(), sample_buffer_.span().address(),
                           samples_.size() * sizeof(Record));
}

double ProbeReader::level(const Site& site, const Bodies& bodies) {
  while (geometries_.size() < scene_.solids.size()) {
    geometries_.emplace_back(scene_.solids[geometries_.size()], scene_.dimensions);
  }
  const double spacing = scene_.spacing;
  const auto point_at = [&](double place) { return site.foot + place * spacing * site.up; };
  const auto clearance = [&](double place) {
    double nearest = site.length + spacing;
    for (std::size_t solid = 0; solid < geometries_.size() && nearest > 0; ++solid) {
      const glm::dvec3 point = bodies.solids[solid].pose.inverse()(point_at(place));
      nearest = std::min(nearest, geometries_[solid].nearest(point, nearest).distance);
    }
    return nearest / spacing;
  };
  std::vector<float> fills(site.count);
  for (std::size_t k = 0; k < site.count; ++k) fills[k] = samples_[site.first + k].x;
  const LevelGauge gauge{fills, site.length / spacing,
                         glm::dot(site.at - site.foot, site.up) / spacing, clearance};
  return point_at(gauge.surface()).y;
}

}  // namespace slosh
