#include "physics/viscosity/implicit_viscosity.hpp"

#include <glm/geometric.hpp>

#include "physics/world.hpp"

namespace slosh {
namespace {

/// The bulk viscosity over the viscosity. The pressure comes too late to keep the volume within the
/// solve, and cannot pull a thread thin; this does both, and barely slows the solve.
constexpr float bulk_ratio = 4;
/// Of the change in velocity that the flow's own speed gives over a spacing.
constexpr double least_change = 1e-3;

/// See WallBond. A layer that is n spacings away is cut off from n particles.
float wall_spread(const Kernel& kernel, int dimensions) {
  const auto reach = [&](int axis) {
    double sum = 0;
    for (int layer = 1; static_cast<float>(layer) < kernel.support; ++layer) {
      sum +=
          layer *
          sum_over_layer(layer, kernel, dimensions, [&](const glm::dvec3& offset, float r2) {
            return square(offset[axis]) * kernel.laplacian_weight(r2, kernel.gradient_factor(r2));
          });
    }
    return sum;
  };
  return static_cast<float>(reach(1) / reach(0));
}

Range runs_of(const Contacts& contacts) { return {divide_up(contacts.count, Contacts::run)}; }
Range solids_of(const SolidSystem& system) {
  return {static_cast<std::uint32_t>(system.solids.size())};
}

}  // namespace

ImplicitViscosity::ImplicitViscosity(World& world)
    : world_(world),
      executor_(world.executor),
      accelerations_(world.fields, "viscous acceleration"),
      spins_(world.fields, "spin"),
      weights_(executor_),
      vectors_(executor_),
      progress_(executor_, 1),
      solid_unknowns_(executor_, world.bodies.all.size()),
      solid_sums_(executor_, world.bodies.all.size()) {}

ViscousSystem ImplicitViscosity::make_system(Out<Record> media, float warm_dt) {
  Neighbourhood bonds = world_.neighbourhood();
  weights_.ensure(bonds.entries.size());
  bonds.gradient_factors = weights_;
  // Each has room for the ghost, whose values stay zero.
  const std::size_t stride = world_.fields.capacity() + widest_slice;
  vectors_.ensure(7 * stride);
  const auto vector = [&](std::size_t k) { return vectors_.span().part(k * stride, stride); };
  return {.bonds = bonds,
          .walls = {world_.tank, world_.walls.tank().surfaces()},
          .wall_spread = wall_spread(world_.kernel, world_.dimensions),
          .warm_dt = warm_dt,
          .positions = world_.positions,
          .media = media,
          .fits = {vector(0), vector(1)},
          .solution = vector(2),
          .spins = spins_,
          .residuals = vector(4),
          .directions = vector(5),
          .swirls = vector(6),
          .products = vector(3),
          .progress = progress_};
}

SolidSystem ImplicitViscosity::make_system(const ViscousSystem& fluid) {
  return {.contacts = world_.walls.contacts(),
          .solids = world_.walls.solids().states,
          .unknowns = solid_unknowns_,
          .sums = solid_sums_,
          .scale = static_cast<float>(16 * world_.step().dt),
          .dimensions = world_.dimensions,
          .fluid = fluid};
}

int ImplicitViscosity::solve(Out<Record> media, std::span<const Emitter> emitters, bool warm) {
  const auto dt = static_cast<float>(world_.step().dt);
  hold_nozzles(media, emitters);
  const SolidSystem system = make_system(make_system(media, warm ? dt : 0));
  open(system);
  iterate<true>(system);
  executor_.repeat_until(progress_.span().member(&Conjugation::done), rounds_ + 1,
                         [&] { iterate<false>(system); });
  rounds_ = executor_.read(progress_.span().member(&Conjugation::round));

  executor_.for_each(world_.particles(),
                     CloseViscousSolve{system.fluid, dt, world_.velocities, accelerations_});
  const TankWalls& tank = world_.walls.tank();
  if (tank.is_measured())
    executor_.reduce(world_.particles(), DragTank{tank.friction(), system.fluid});
  if (world_.walls.has_solids()) {
    executor_.for_each(solids_of(system), CloseSolids{system, world_.walls.solid_velocities(), dt,
                                                      world_.walls.solid_sums()});
  }
  world_.walls.follow_solids();
  return static_cast<int>(rounds_);
}

void ImplicitViscosity::hold_nozzles(Out<Record> media, std::span<const Emitter> emitters) {
  const Units& units = world_.units;
  for (const Emitter& emitter : emitters) {
    const auto reach =
        static_cast<float>(emitter.radius / units.spacing + 2 * GuideThroughNozzle::length);
    executor_.for_each(world_.particles(),
                       HoldInNozzle{units.point(emitter.at), reach,
                                    units.vector(emitter.speed * glm::normalize(emitter.direction)),
                                    world_.positions, world_.velocities, media});
  }
}

void ImplicitViscosity::open(const SolidSystem& system) {
  const Range particles = world_.particles();
  executor_.write(progress_.span(), {.count = particles.bound});
  executor_.for_each(particles, WeighBonds{world_.neighbourhood(), system.fluid,
                                           bulk_ratio * static_cast<float>(world_.dimensions) / 2,
                                           0.7F * world_.spectrum.viscous});
  if (world_.walls.has_solids()) {
    executor_.clear(system.sums);
    executor_.for_each(runs_of(system.contacts), WeighSolidBonds{system});
    executor_.for_each(solids_of(system), OpenSolids{system, world_.walls.solid_sums(),
                                                     world_.walls.solid_velocities()});
  }
  executor_.for_each(particles, OpenViscousSolve{system.fluid, world_.velocities, accelerations_});
}

template <bool First>
void ImplicitViscosity::iterate(const SolidSystem& system) {
  Range particles = world_.particles();
  particles.count = progress_.span().member(&Conjugation::count);
  const bool solids = world_.walls.has_solids();
  const auto advance_solids = [&](AdvanceSolids::Part part) {
    if (solids) executor_.for_each({1}, AdvanceSolids{system, part});
  };
  const StepPlan& step = world_.step();

  executor_.for_each(particles, FitSwirls<First>{system.fluid});
  if (solids) {
    executor_.for_each({system.contacts.count}, TurnAtSolids{system});
    executor_.for_each(runs_of(system.contacts), DragSolids{system});
  }
  advance_solids(AdvanceSolids::Part::product);
  executor_.reduce(particles, CompleteProduct<First>{system.fluid});
  advance_solids(AdvanceSolids::Part::step);
  executor_.reduce(
      particles,
      StepAlongDirection{system.fluid, world_.velocities,
                         static_cast<float>(least_change * square(step.flow_speed) * step.dt)});
  advance_solids(AdvanceSolids::Part::direction);
  executor_.for_each(particles, ChooseDirection{system.fluid});
}

}  // namespace slosh
