#include "physics/sources/spouts.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <limits>
#include <numbers>

#include "physics/sources/spout_passes.hpp"
#include "physics/world.hpp"

namespace slosh {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double fullest = 0.99;  // share of the domain
constexpr double stalling = 20;   // mean pressure, beyond the fluid's weight, per speed squared

/// As many points of the lattice as the disc's area, or in 2-D its width, so that the flow is true.
std::vector<Record> disc_sites(double radius, int dimensions) {
  const auto count = static_cast<std::size_t>(
      std::max(std::round(dimensions == 2 ? 2 * radius : std::numbers::pi * radius * radius), 1.0));
  const int reach = static_cast<int>(radius) + 2;
  const float shift = count % 2 == 0 ? 0.5F : 0;
  const int depth = dimensions == 3 ? reach : 0;
  std::vector<Record> sites;
  for (int v = -depth; v <= depth; ++v) {
    for (int u = -reach; u <= reach; ++u) {
      sites.push_back(
          {static_cast<float>(u) + shift, depth > 0 ? static_cast<float>(v) + shift : 0});
    }
  }
  std::ranges::stable_sort(sites, {},
                           [](const Record& site) { return length_squared(vector_of(site)); });
  sites.resize(count);
  return sites;
}

/// Flat layers of thick fluid tear apart as the thread stretches. These close ranks, and it thins.
void stagger(std::vector<Record>& sites) {
  for (Record& site : sites) {
    site.z = std::lround(std::floor(site.x) + std::floor(site.y)) % 2 == 0 ? -0.25F : 0.25F;
  }
}

}  // namespace

Spouts::Spout Spouts::emitter_spout(const Emitter& emitter) const {
  const Units& units = world_.units;
  const glm::dvec3 axis = glm::normalize(emitter.direction);
  const glm::dvec3 across = glm::normalize(
      glm::cross(std::abs(axis.z) < 0.9 ? glm::dvec3(0, 0, 1) : glm::dvec3(0, 1, 0), axis));
  std::vector<Record> sites = disc_sites(emitter.radius / units.spacing, world_.dimensions);
  const float radius = sqrt(length_squared(vector_of(sites.back()))) + 0.3F;
  const Birth birth = world_.substances.birth(emitter.material, emitter.temperature, emitter.dye);
  const Material& material = world_.substances.materials().at(birth.kind);
  if (material.viscosity > material.density * emitter.speed * units.spacing) stagger(sites);
  return {.mouth = {units.point(emitter.at),
                    {to_float3(across), to_float3(glm::cross(axis, across)), to_float3(axis)}},
          .sites = Buffer(world_.executor, sites),
          .speed = emitter.speed / units.spacing,
          .start = emitter.start,
          .stop = emitter.stop.value_or(never),
          .radius = radius,
          .birth = birth};
}

/// The lattice is stretched to fit between the walls.
Spouts::Spout Spouts::inflow_spout(const Scene& scene, int face) const {
  const int axis = face / 2;
  const Face& inflow = scene.domain.face(axis, face % 2);
  Box box = scene.domain.bounds;
  if (axis != 1) box.max.y = std::clamp(inflow.level.value_or(never), box.min.y, box.max.y);
  Spout spout{.sites = Buffer<Record>(world_.executor),
              .speed = inflow.speed / scene.spacing,
              .stop = never,
              .face = face,
              .birth = world_.substances.birth(inflow.material.value_or(scene.material_name()),
                                               inflow.wall.temperature)};
  glm::dvec3 corner = box.min;
  corner[axis] = face % 2 == 0 ? box.min[axis] : box.max[axis];
  spout.mouth.origin = world_.units.point(corner);
  spout.mouth.axes[2].component[axis] = Tank::normal(face % 2);

  std::array<int, 2> cells{1, 1};
  std::array<double, 2> pitches{};
  for (int k = 0; k < 2; ++k) {
    const int across = (axis + 1 + k) % 3;
    if (across >= scene.dimensions) continue;
    const double size = std::max((box.max[across] - box.min[across]) / scene.spacing, 1.0);
    cells.at(k) = static_cast<int>(std::lround(size));
    pitches.at(k) = size / cells.at(k);
    spout.pitch /= pitches.at(k);
    spout.mouth.axes[k].component[across] = 1;
  }
  std::vector<Record> sites;
  for (int v = 0; v < cells[1]; ++v) {
    for (int u = 0; u < cells[0]; ++u) {
      sites.push_back(
          {static_cast<float>((u + 0.5) * pitches[0]), static_cast<float>((v + 0.5) * pitches[1])});
    }
  }
  spout.sites = Buffer(world_.executor, sites);
  return spout;
}

void Spouts::configure(const Scene& scene) {
  std::vector<Spout> spouts;
  has_outlet_ = false;
  for (const Emitter& emitter : scene.emitters) spouts.push_back(emitter_spout(emitter));
  for (int face = 0; face < 2 * scene.dimensions; ++face) {
    const Domain& domain = scene.domain;
    const WallType type = domain.type_of(domain.face(face / 2, face % 2).wall);
    has_outlet_ |= type == WallType::open || type == WallType::outflow;
    if (type == WallType::inflow) spouts.push_back(inflow_spout(scene, face));
  }
  for (std::size_t k = 0; k < std::min(spouts.size(), spouts_.size()); ++k) {
    if (spouts[k].face == spouts_[k].face) spouts[k].advance = spouts_[k].advance;
  }
  spouts_ = std::move(spouts);
  most_particles_ = fullest * volume(scene.domain.bounds, scene.dimensions) /
                    std::pow(scene.spacing, scene.dimensions);
}

bool Spouts::has_inflow() const { return !spouts_.empty() && spouts_.back().face; }

std::uint32_t Spouts::largest_batch() const {
  std::size_t count = 0;
  for (const Spout& spout : spouts_) count += spout.sites.size();
  return static_cast<std::uint32_t>(count);
}

double Spouts::running_batch(bool with_inflows) const {
  double count = 0;
  for (const Spout& spout : spouts_) {
    if (spout.travel > 0 && (with_inflows || !spout.face))
      count += static_cast<double>(spout.sites.size());
  }
  return count;
}

/// Nothing more is forced into a vessel that is full.
double Spouts::travel(const Spout& spout, double dt) const {
  const StepState& now = world_.surveyed();
  const bool pressed =
      now.motion.mean_pressure >
      2 * now.motion.head + stalling * (square(spout.speed) + square(world_.tension.speed()));
  if (!(spout.face && has_outlet_) && (pressed || now.count + largest_batch() > most_particles_))
    return 0;
  const double running =
      std::min(world_.time + dt, spout.stop) - std::max(world_.time, spout.start);
  return std::clamp(spout.speed * running, 0.0, spout.pitch);
}

double Spouts::top_speed(double dt) const {
  double top = 0;
  for (const Spout& spout : spouts_) top = std::max(top, travel(spout, dt) > 0 ? spout.speed : 0);
  return top;
}

void Spouts::move_wall(const Spout& spout, double advance) {
  if (spout.face)
    world_.tank.advance[*spout.face / 2][*spout.face % 2] = static_cast<float>(advance);
}

void Spouts::place() {
  for (const Spout& spout : spouts_) move_wall(spout, spout.advance);
}

void Spouts::begin_step(double dt) {
  for (Spout& spout : spouts_) {
    spout.travel = travel(spout, dt);
    if (!spout.face) continue;
    world_.executor.for_each(world_.particles(),
                             AddPistonRates{world_.tank, *spout.face / 2, *spout.face % 2,
                                            static_cast<float>(spout.travel / dt), world_.positions,
                                            world_.walls.rates(), world_.rates});
  }
}

void Spouts::guide() {
  // A drop needs the side of a few layers to hang from.
  const float stub = world_.tension.acts() ? 2 : 0;
  for (const Spout& spout : spouts_) {
    if (spout.face || spout.travel == 0) continue;
    world_.executor.for_each(
        world_.particles(),
        GuideThroughNozzle{world_.tank.space, spout.mouth.origin, spout.mouth.axes[2], spout.radius,
                           stub, static_cast<float>(spout.speed), world_.state, world_.positions,
                           world_.velocities});
  }
}

double Spouts::advance_after(const Spout& spout) {
  const double advance = spout.advance + spout.travel;
  return advance >= spout.pitch ? advance - spout.pitch : advance;
}

void Spouts::take_back(float pressure) {
  for (const Spout& spout : spouts_) {
    world_.executor.for_each(world_.particles(), TakeBack{mouth_of(spout, 1.5F), pressure,
                                                          world_.positions, world_.velocities});
  }
}

Mouth Spouts::mouth_of(const Spout& spout, float reach) {
  return {spout.mouth, reach, spout.face ? -no_maximum : square(spout.radius + reach)};
}

void Spouts::emit() {
  for (const Spout& spout : spouts_) move_wall(spout, advance_after(spout));
  for (const Spout& spout : spouts_) {
    if (spout.advance + spout.travel < spout.pitch) continue;
    const glm::dvec3 axis = to_dvec3(spout.mouth.axes[2]);
    Placement layer = spout.mouth;
    layer.origin =
        to_float3(to_dvec3(layer.origin) + (advance_after(spout) + spout.pitch / 2) * axis);
    const auto count = static_cast<std::uint32_t>(spout.sites.size());
    const auto [first, first_id] = world_.append(count, spout.birth);
    world_.executor.for_each(
        {count}, EmitLayer{spout.sites, layer, to_float3(spout.speed * axis), first, first_id,
                           world_.box_search(), world_.walls.solids(), world_.state,
                           world_.positions, world_.velocities, world_.ids});
  }
}

void Spouts::commit() {
  for (Spout& spout : spouts_) {
    spout.gave_birth = spout.advance + spout.travel >= spout.pitch;
    spout.advance = advance_after(spout);
  }
}

void Spouts::clear_near_births(Out<float> values) const {
  for (const Spout& spout : spouts_) {
    if (!spout.gave_birth) continue;
    world_.executor.for_each(
        world_.particles(),
        ClearNearMouth{mouth_of(spout, world_.kernel.support + 0.5F), world_.positions, values});
  }
}

}  // namespace slosh
