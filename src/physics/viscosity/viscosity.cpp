#include "physics/viscosity/viscosity.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "physics/viscosity/explicit_passes.hpp"
#include "physics/viscosity/implicit_viscosity.hpp"
#include "physics/world.hpp"
#include "scene/material_needs.hpp"

namespace slosh {
namespace {

/// About how many explicit steps an implicit one costs, where it is only just needed.
constexpr double implicit_cost = 2;
/// An explicit step may be this much longer than planned for before it is solved for instead.
constexpr double explicit_margin = 1.01;

}  // namespace

Viscosity::Viscosity(World& world)
    : world_(world),
      materials_(world.executor),
      media_(world.executor),
      scratch_(world.executor),
      thickest_(world.executor, 1) {}

Viscosity::~Viscosity() = default;

void Viscosity::configure(const Scene& scene) {
  settings_ = scene.solver;
  emitters_ = scene.emitters;
  const Substances& substances = world_.substances;
  const double unit = substances.density() * square(scene.spacing);
  std::vector<Rheology> table;
  for (const Material& material : substances.materials()) {
    table.push_back(
        {static_cast<float>(substances.mass_of(material)),
         static_cast<float>(material.viscosity / unit), static_cast<float>(material.flow_index),
         static_cast<float>(material.yield_stress / unit), static_cast<float>(material.thinning),
         static_cast<float>(material.reference_temperature),
         static_cast<float>(material.melting_point.value_or(no_maximum))});
  }
  materials_ = Buffer(world_.executor, table);
  shear_matters_ = !std::ranges::all_of(substances.materials(), is_newtonian);
  if (!solved_last_) implicit_.reset();
}

/// The most that the step times the kinematic viscosity can be in an explicit step: half the
/// stability limit, and too little for a wall to stop a resting particle dead.
double Viscosity::largest_diffusion() const {
  return 1 / std::max(double{world_.spectrum.viscous}, 1.2 * world_.walls.tank().resting().drag);
}

/// Kinematic: the thickest liquid's, at the ambient temperature and without its yield stress.
double Viscosity::nominal_viscosity() const {
  double thickest = 0;
  for (const Material& material : world_.substances.materials()) {
    const double cooling = material.reference_temperature - world_.heat.ambient();
    thickest =
        std::max(thickest, material.viscosity / material.density / square(world_.units.spacing) *
                               std::exp(std::min(material.thinning * cooling, 40.0)));
  }
  return thickest;
}

bool Viscosity::varies() const {
  const Material& first = world_.substances.materials().front();
  if (world_.substances.mixed() || shear_matters_) return true;
  if (world_.heat.active()) return first.thinning != 0 || first.melting_point.has_value();
  return world_.heat.ambient() < first.melting_point.value_or(0);
}

double Viscosity::largest_step(double wanted, double least) const {
  const double limit = largest_diffusion() / std::max(nominal_viscosity(), least);
  switch (settings_.viscosity_solver) {
    case ViscositySolver::implicit_step:
      return wanted;
    case ViscositySolver::automatic:
      // Shorter steps would be no help where some particles are thicker than they seem.
      if (wanted > implicit_cost * limit || (varies() && solved_last_)) return wanted;
      break;
    case ViscositySolver::explicit_step:
      break;
  }
  return std::min(wanted, limit);
}

double Viscosity::plan(double dt, double least) {
  const double uniform = std::max(nominal_viscosity(), least);
  double diffusion = dt * uniform;
  if (varies()) {
    evaluate(dt, least);
    diffusion = std::bit_cast<float>(world_.executor.read(thickest_.span()));
  }
  if (settings_.viscosity_solver == ViscositySolver::implicit_step ||
      diffusion > explicit_margin * largest_diffusion()) {
    if (!varies()) evaluate(dt, least);
    method_ = Method::implicit;
  } else {
    method_ = varies() ? Method::varying : Method::uniform;
  }
  return method_ == Method::uniform ? uniform : 0;
}

Out<Record> Viscosity::media() const { return media_.span().part(0, world_.fields.capacity() + 1); }

void Viscosity::measure_shear() {
  Executor& executor = world_.executor;
  const Walls& walls = world_.walls;
  scratch_.ensure(world_.fields.capacity());
  executor.clear(scratch_.span().part(0, world_.particles().bound));
  if (walls.has_solids()) {
    executor.for_each({walls.contacts().count},
                      ShearAtSolids{walls.contacts(), walls.solids().states,
                                    walls.solid_velocities(), world_.velocities, scratch_});
  }
  executor.for_each(world_.particles(), MeasureShear{world_.neighbourhood(),
                                                     {world_.tank, walls.tank().surfaces()},
                                                     world_.positions,
                                                     world_.velocities,
                                                     scratch_});
}

void Viscosity::evaluate(double dt, double least) {
  Executor& executor = world_.executor;
  executor.time_as(Stage::forces);
  media_.ensure(world_.fields.capacity() + 1);
  if (shear_matters_) measure_shear();
  executor.clear(thickest_.span());
  executor.for_each(
      world_.particles(),
      EvaluateViscosity{materials_, world_.substances.kinds(), world_.heat.states(),
                        shear_matters_ ? scratch_.span() : Out<Record>(),
                        static_cast<float>(world_.heat.ambient()), static_cast<float>(dt),
                        static_cast<float>(least), media(), thickest_});
}

void Viscosity::apply(In<Record> old_velocities) {
  if (method_ == Method::varying) {
    world_.executor.for_each(world_.particles(),
                             DiffuseVelocity{world_.neighbourhood(), world_.positions, media(),
                                             old_velocities, world_.velocities});
  }
  iterations_ = 0;
  if (is_implicit()) {
    // The solids are to have felt their weight and the pressure so far, as the particles have.
    world_.walls.apply(old_velocities);
    if (!implicit_) implicit_ = std::make_unique<ImplicitViscosity>(world_);
    iterations_ = implicit_->solve(media(), emitters_, solved_last_);
  }
  solved_last_ = is_implicit();
}

/// Each acts on what the last has left, so that together they are as stable as each is alone.
void Viscosity::smooth() {
  Executor& executor = world_.executor;
  const auto run = [&]<Smoothing Kind>(double strength) {
    if (strength == 0) return;
    scratch_.ensure(world_.fields.capacity());
    executor.for_each(
        world_.particles(),
        SmoothVelocity<Kind>{world_.neighbourhood(), static_cast<float>(strength), world_.positions,
                             world_.substances.masses(), world_.velocities, scratch_});
    executor.copy(Out<Record>(world_.velocities).address(), scratch_.span().address(),
                  world_.particles().bound * sizeof(Record));
  };
  // How far sound travels in a step. Where it has no speed, the flow's stands in.
  const StepPlan& step = world_.step();
  const double sound = std::max(step.sound_speed, step.flow_speed);
  run.operator()<Smoothing::artificial_viscosity>(
      settings_.artificial_viscosity * std::min(sound * step.dt, 1.0) * world_.kernel.support / 2);
  run.operator()<Smoothing::xsph>(settings_.xsph);
}

}  // namespace slosh
