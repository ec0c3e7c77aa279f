#include "physics/forces/background.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include "physics/world.hpp"

namespace slosh {
namespace {

// Times the square of the speed. Flow past an obstacle sucks more than that along a wall.
constexpr double sealed_pressure = 0.4;
constexpr double channel_pressure = 2;
/// In spacings of the lightest material. Under less pressure, a heavier one would stand off from
/// it.
constexpr double closing_depth = 4;
/// Of the flow speed, per gradient of the density.
constexpr double shifting = 0.25;
// The share of the way that the pressure goes per step. In a channel, the solver has to build it
// up.
constexpr double sealed_change = 0.3;
constexpr double channel_change = 0.02;

/// Whether every point of a lattice over the domain is in a fluid or a solid, or beside one.
bool starts_full(const Scene& scene, const std::vector<Body>& bodies) {
  // The outside of one would count as taking up the other.
  if (std::ranges::count(scene.solids, true, &Solid::container) > 1) return false;
  constexpr double points = 24;
  const double slack = 0.55 * scene.spacing;
  const Box& box = scene.domain.bounds;
  const auto is_taken = [&](const glm::dvec3& point) {
    const auto holds = [&](const Fluid& fluid) {
      return signed_distance(fluid.shape, point, scene.dimensions) < slack;
    };
    const auto covers = [&](const Body& body) {
      const glm::dvec3 at_home = Bodies::displacement(body).inverse()(point);
      return body.geometry.nearest(at_home, 2 * slack).distance < slack;
    };
    return std::ranges::any_of(scene.fluids, holds) || std::ranges::any_of(bodies, covers);
  };
  // From the top, where it is most likely to be empty.
  for (glm::dvec3 step(points); step.y >= 0; --step.y) {
    for (step.z = scene.dimensions == 3 ? points : 0; step.z >= 0; --step.z) {
      for (step.x = points; step.x >= 0; --step.x) {
        if (!is_taken(glm::mix(box.min, box.max, step / points))) return false;
      }
    }
  }
  return true;
}

bool lie_within(const std::vector<Body>& bodies, const Box& domain) {
  return std::ranges::all_of(bodies, [&](const Body& body) {
    const Box box = box_around(body.bounds, body.now.frame);
    return !body.solid.container && glm::all(glm::lessThanEqual(domain.min, box.min)) &&
           glm::all(glm::lessThanEqual(box.max, domain.max));
  });
}

/// An integrated density does not see the shift. In a mixture, whose mean density is left to the
/// pressure, the compression would pile up.
bool can_shift(const World& world) {
  return !world.substances.mixed() || world.extras != Extras::rate_and_unevenness;
}

}  // namespace

Background::Background(World& world, const Scene& scene)
    : world_(world),
      filled_(starts_full(scene, world.bodies.all)),
      submerged_(lie_within(world.bodies.all, scene.domain.bounds)),
      shifts_(world.executor) {}

void Background::configure(const Scene& scene) {
  const Domain& domain = scene.domain;
  // Once fluid has had a way to leave freely, the domain may no longer be full.
  filled_ &= scene.drains.empty() && scene.emitters.empty();
  bool inflow = false;
  std::vector<Outlet> outlets;
  for (int face = 0; face < 2 * scene.dimensions; ++face) {
    const int axis = face / 2;
    if (domain.periodic.at(axis)) continue;
    const Face& settings = domain.face(axis, face % 2);
    const WallType type = domain.type_of(settings.wall);
    const bool passes = type == WallType::inflow || type == WallType::outflow;
    filled_ &= (type != WallType::open || !domain.given) &&
               !(passes && settings.level.value_or(domain.bounds.max.y) < domain.bounds.max.y);
    inflow |= type == WallType::inflow;
    if (type != WallType::outflow) continue;
    Outlet& outlet = outlets.emplace_back();
    outlet.zone.inward.component[axis] = Tank::normal(face % 2);
    outlet.zone.face = Tank::normal(face % 2) * world_.tank.face(axis, face % 2);
    if (settings.level) outlet.level = world_.units.point({0, *settings.level, 0})[1];
  }
  filled_ &= inflow == !outlets.empty();
  outlets_ = std::move(outlets);
  if (!filled_) pressure_ = 0;
}

WeightShare Background::weight_share() const {
  return {is_weightless() ? static_cast<float>(world_.substances.least_mass()) : 0};
}

KnownPressure Background::known_pressure() const {
  const Float3& held = world_.held_gravity;
  double at_top = 0;
  for (int axis = 0; axis < 3; ++axis)
    at_top += held[axis] * world_.tank.face(axis, held[axis] < 0 ? 1 : 0);
  return {held, static_cast<float>(-pressure_ - at_top)};
}

void Background::follow(double driving_speed) {
  if (!filled_) return;
  const MotionSurvey& motion = world_.surveyed().motion;
  // In a box, the fastest vortex may be all there is to go by.
  const double speed = std::max<double>(driving_speed, sealed() && !world_.substances.holds_gas()
                                                           ? motion.max_speed
                                                           : motion.particle_speed);
  const double closing =
      world_.substances.mixed() ? closing_depth * glm::length(to_dvec3(world_.gravity)) : 0;
  const double wanted =
      ((sealed() ? sealed_pressure : channel_pressure) * speed * speed + closing) *
      world_.substances.least_mass();
  pressure_ +=
      (sealed() && wanted > pressure_ ? sealed_change : channel_change) * (wanted - pressure_);
}

void Background::apply(double flow_speed) {
  Executor& executor = world_.executor;
  for (const Outlet& outlet : outlets_) {
    if (!filled_ && !outlet.level) continue;
    executor.for_each(world_.particles(), HoldBack{outlet.zone, world_.substances.masses(),
                                                   static_cast<float>(pressure_),
                                                   outlet.level.value_or(world_.tank.space.high[1]),
                                                   std::max(-world_.gravity[1], 0.0F), world_.state,
                                                   world_.positions, world_.velocities});
  }
  if (!filled_ || !can_shift(world_)) return;
  shifts_.ensure(world_.fields.capacity());
  AddShift pass{.walls = world_.walls.view(),
                .speed = static_cast<float>(shifting * flow_speed),
                .positions = world_.positions,
                .gradients = world_.gradients,
                .shifts = shifts_,
                .velocities = world_.velocities};
  for (const Outlet& outlet : outlets_) pass.outlets[pass.outlet_count++] = outlet.zone;
  executor.for_each(world_.particles(), pass);
}

void Background::end_step() {
  if (!filled_ || !can_shift(world_)) return;
  world_.executor.for_each(world_.particles(), RemoveShift{shifts_, world_.velocities});
}

}  // namespace slosh
