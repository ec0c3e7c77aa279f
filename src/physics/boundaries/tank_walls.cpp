#include "physics/boundaries/tank_walls.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "physics/world.hpp"

namespace slosh {
namespace {

Space space_of(const Domain& domain, const Units& units) {
  Space space{units.point(domain.bounds.min), units.point(domain.bounds.max)};
  for (int axis = 0; axis < 3; ++axis) {
    if (domain.periodic.at(axis)) space.period.component[axis] = space.high[axis] - space.low[axis];
  }
  return space;
}

bool measures_tank(const Probe& probe) {
  return probe.solid == tank_name && probe.kind != ProbeKind::position;
}

}  // namespace

TankWalls::TankWalls(World& world)
    : world_(world),
      profile_(world.executor),
      impulses_(world.executor, 2),
      model_impulse_(world.executor, 1) {}

void TankWalls::configure(const Scene& scene) {
  const Domain& domain = scene.domain;
  const std::vector<Record> samples = sample_wall(world_.kernel, scene.dimensions);
  profile_ = Buffer(world_.executor, samples);
  Tank tank{.space = space_of(domain, world_.units), .profile = {profile_}};
  rough_ = false;
  for (int axis = 0; axis < scene.dimensions; ++axis) {
    for (int side = 0; side < 2 && !tank.space.wraps(axis); ++side) {
      const Wall& wall = domain.face(axis, side).wall;
      const WallType type = domain.type_of(wall);
      tank.walled[axis][side] = type != WallType::open && type != WallType::outflow;
      tank.dense[axis][side] =
          type == WallType::inflow || scene.solver.wall_model == WallModel::distance_field;
      surfaces_.of[axis][side] = {static_cast<float>(domain.roughness_of(wall)),
                                  world_.units.vector(wall.sliding), type == WallType::inflow};
      rough_ |= tank.walled[axis][side] && surfaces_.of[axis][side].roughness > 0;
    }
  }
  world_.tank = tank;
  const Record& layer = samples.at(static_cast<std::size_t>(WallProfile::samples_per_spacing / 2));
  resting_ = {layer.x, layer.z, layer.w};
  particle_mass_ = world_.substances.density() * std::pow(scene.spacing, scene.dimensions);
  measured_ = std::ranges::any_of(scene.probes, measures_tank);
  world_.executor.clear(impulses_.span());
}

void TankWalls::begin_step() {
  if (!measured_) return;
  world_.executor.clear(model_impulse_.span());
  world_.executor.clear(friction().total);
}

void TankWalls::rub(In<Record> old_velocities) {
  if (!rough_ || world_.viscosity.is_implicit()) return;
  world_.executor.reduce(
      world_.particles(),
      RubTank{friction(), world_.tank, surfaces_, world_.viscosity.explicit_media(), world_.state,
              world_.positions, old_velocities, world_.velocities});
}

void TankWalls::press(const StepPressures& pressures) {
  if (!measured_) return;
  world_.executor.reduce(world_.particles(), PressTank{{impulses_.span().part(1, 1)},
                                                       world_.walls.view(),
                                                       world_.state,
                                                       pressures,
                                                       world_.positions,
                                                       world_.velocities,
                                                       world_.substances.masses()});
}

Load TankWalls::load(double dt) const {
  if (!measured_ || dt == 0) return {};
  std::array<TankImpulse, 3> parts;
  world_.executor.download(parts.data(), impulses_.span().address(), 2 * sizeof(TankImpulse));
  const TwistSum model = world_.executor.read(model_impulse_.span());
  for (int k = 0; k < 3; ++k) {
    parts[2].at(k) = model.linear[k].value() / dt;
    parts[2].at(k + 3) = model.angular[k].value() / dt;
  }
  const double spacing = world_.units.spacing;
  // The weight of a sealed domain's contents, were they all fluid.
  const Space& space = world_.tank.space;
  const glm::dvec3 size = to_dvec3(space.high) - to_dvec3(space.low);
  Load load{to_dvec3(world_.held_gravity) *
            (particle_mass_ * spacing * size.x * size.y * (world_.dimensions == 3 ? size.z : 1))};
  load.torque = glm::cross((to_dvec3(space.low) + 0.5 * size) * spacing, load.force);
  for (const TankImpulse& part : parts) {
    load.force += glm::dvec3(part[0], part[1], part[2]) * (particle_mass_ * spacing / dt);
    load.torque +=
        glm::dvec3(part[3], part[4], part[5]) * (particle_mass_ * spacing * spacing / dt);
  }
  return load;
}

}  // namespace slosh
