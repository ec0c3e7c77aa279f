#include "simulation/inspector.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <utility>

namespace slosh {

Inspector::Inspector(std::shared_ptr<Executor> executor, World& world, const Scene& scene)
    : executor_(std::move(executor)),
      world_(world),
      scene_(scene),
      totals_(*executor_, 1),
      distance_(*executor_, 1),
      pressures_(*executor_),
      frames_(executor_, world) {}

Diagnostics Inspector::diagnostics(double sound_speed) {
  if (world_.surveyed().count == 0) return {};
  const Pose pose = world_.tank_motion.pose(world_.time);
  const Velocity& tank = world_.tank_motion.velocity();
  executor_->reduce(
      world_.particles(),
      SumMechanics{world_.substances.masses(), world_.units.vector(tank.linear * pose.rotation),
                   to_float3(tank.angular * pose.rotation), world_.positions, world_.velocities,
                   world_.densities, totals_});
  const MechanicalTotals totals = executor_->read(totals_.span());

  const double spacing = scene_.spacing;
  const double mass = world_.substances.density() * std::pow(spacing, scene_.dimensions);
  const glm::dvec3 centre =
      pose(world_.units.origin + glm::make_vec3(totals.position.data()) * (spacing / totals.mass));
  return {
      .kinetic_energy = 0.5 * mass * square(spacing) * totals.speed_squared,
      // Adding 0 turns the -0 of a weightless scene into 0.
      .potential_energy =
          totals.mass * mass * glm::dot(scene_.gravity, scene_.domain.bounds.min - centre) + 0.0,
      // To first order in the compression, this holds for either equation of state.
      .internal_energy = 0.5 * mass * square(sound_speed) * totals.compression_squared,
      .momentum = pose.rotation * glm::make_vec3(totals.velocity.data()) * (mass * spacing),
      .centre_of_mass = centre};
}

std::optional<glm::dvec3> Inspector::pick(const Ray& ray) {
  const Units& units = world_.units;
  const glm::dvec3 direction = glm::normalize(ray.direction);
  // Measured from its point nearest the fluid, the ray stays precise however far the camera is.
  const double approach = glm::dot(units.origin - ray.origin, direction);
  const glm::dvec3 nearest = ray.origin + approach * direction;
  Range particles = world_.particles();
  particles.dimensions = 3;
  executor_->reduce(particles, CastRay{units.point(nearest), to_float3(direction),
                                       static_cast<float>(-approach / units.spacing),
                                       world_.positions, distance_});
  const float distance = executor_->read(distance_.span());
  if (distance == CastRay::miss) return std::nullopt;
  glm::dvec3 hit = nearest + direction * (distance * units.spacing);
  if (scene_.dimensions == 2) hit.z = 0;
  return hit;
}

void Inspector::measure_pressures() {
  const auto pascals = static_cast<float>(world_.substances.density() * square(scene_.spacing));
  pressures_.ensure(world_.fields.capacity());
  executor_->for_each(
      world_.particles(),
      MeasurePressure{pascals, world_.background.known_pressure(), world_.positions,
                      world_.gradients, world_.velocities, world_.densities, pressures_});
}

std::vector<Particle> Inspector::particles() {
  measure_pressures();
  const std::uint32_t count = world_.surveyed().count;
  const FieldSnapshot fields = world_.fields.download(count);
  const auto positions = fields.get<Record>("position");
  const auto velocities = fields.get<Record>("velocity");
  const auto ids = fields.get<std::uint32_t>("id");
  const auto pressures = pressures_.download(count);

  const auto download = [&]<class T>(In<T> values, const T& absent) {
    std::vector<T> copy(count, absent);
    if (!values.empty() && count > 0)
      executor_->download(copy.data(), values.address(), count * sizeof(T));
    return copy;
  };
  const auto densities = download(world_.corrections.shown_densities(), 0.0F);
  const auto kinds = download(world_.substances.kinds(), 0.0F);
  const auto heats =
      download(world_.heat.states(), Record{static_cast<float>(world_.heat.ambient())});
  const auto dyes = download(world_.dye.amounts(), 0.0F);

  const Units& units = world_.units;
  std::vector<Particle> particles(count);
  const Pose pose = world_.tank_motion.pose(world_.time);
  const Velocity& tank = world_.tank_motion.velocity();
  for (std::uint32_t k = 0; k < count; ++k) {
    const glm::dvec3 arm = pose.rotation * units.si_vector(positions[k]);
    const auto kind = static_cast<std::uint32_t>(kinds[k]);
    const double rest_density = world_.substances.materials().at(kind).density;
    particles[k] = {.id = ids[k],
                    .position = pose(units.origin) + arm,
                    .velocity = pose.rotation * units.si_vector(velocities[k]) + tank.linear +
                                glm::cross(tank.angular, arm),
                    .density = static_cast<float>(rest_density * densities[k]),
                    .pressure = pressures[k],
                    .material = kind,
                    .temperature = heats[k].x,
                    .frozen = heats[k].y,
                    .dye = dyes[k]};
  }
  std::ranges::sort(particles, {}, &Particle::id);
  return particles;
}

BodyState Inspector::in_world(const Pose& displacement, const glm::dvec3& centre,
                              const Velocity& velocity, const Load& load) const {
  const Pose pose = world_.tank_motion.pose(world_.time);
  const Velocity& tank = world_.tank_motion.velocity();
  const glm::dmat3& turn = pose.rotation;
  return {.pose = pose * displacement,
          .centre = pose(centre),
          .velocity = turn * velocity.linear + tank.linear +
                      glm::cross(tank.angular, turn * (centre - world_.units.origin)),
          .spin = turn * velocity.angular + tank.angular,
          .force = turn * load.force,
          .torque = turn * load.torque};
}

BodyState Inspector::tank() const {
  const glm::dvec3 middle = 0.5 * (scene_.domain.bounds.min + scene_.domain.bounds.max);
  Load load = world_.walls.tank().load(world_.step().dt);
  load.torque += glm::cross(world_.units.origin - middle, load.force);
  return in_world({}, middle, {}, load);
}

std::vector<BodyState> Inspector::solids() const {
  std::vector<BodyState> states;
  for (const Body& body : world_.bodies.all) {
    states.push_back(
        in_world(Bodies::displacement(body), body.now.frame.shift, body.now.velocity, body.load));
    states.back().outside = body.outside;
  }
  return states;
}

std::shared_ptr<const Frame> Inspector::capture(const FrameRequest& request, double time,
                                                double flow_speed) {
  // Only the bare particles can do without their neighbours.
  if (world_.stale() && request != FrameRequest{}) world_.refresh();
  const auto rest_density = static_cast<float>(world_.substances.density());
  std::vector<Pose> solids;
  for (const Body& body : world_.bodies.all) solids.push_back(Bodies::displacement(body));
  const FrameInfo info{
      .particles = world_.surveyed().count,
      .origin = world_.units.origin,
      .max_speed = static_cast<float>(scene_.spacing) * world_.surveyed().motion.max_speed,
      .rms_speed = static_cast<float>(scene_.spacing) * world_.surveyed().motion.rms_speed,
      .pressure_scale = rest_density * static_cast<float>(square(flow_speed)),
      .on_gpu = executor_->traits().on_gpu,
      .time = time,
      .tank = world_.tank_motion.pose(world_.time),
      .solids = std::move(solids),
      .request = request};
  executor_->time_as(Stage::output);
  try {
    measure_pressures();
    auto frame =
        frames_.capture(info, rest_density, world_.corrections.shown_densities(), pressures_);
    // This also waits for the passes, so that another thread can read the frame.
    executor_->time_as(std::nullopt);
    return frame;
  } catch (...) {
    executor_->time_as(std::nullopt);
    throw;
  }
}

}  // namespace slosh
