#include "physics/corrections/corrections.hpp"

#include "physics/corrections/passes.hpp"
#include "physics/world.hpp"

namespace slosh {
namespace {

/// Times epsilon. Pairs push with the kernel's fourth power as a share of its peak, where Monaghan
/// takes it as a multiple of its resting value. That would be too stiff for the usual step.
constexpr double repulsion = 16;

}  // namespace

Corrections::Corrections(World& world) : world_(world), filtered_(world.executor) {}

void Corrections::configure(const Scene& scene) { settings_ = scene.solver; }

In<float> Corrections::filter(bool keeps_lack) {
  if (settings_.density_filter == DensityFilter::none || world_.stale()) return world_.densities;
  filtered_.ensure(world_.fields.capacity());
  const Out<Record> packed = world_.positions.scratch();
  world_.executor.for_each(world_.particles(),
                           PackExcess{world_.positions, world_.densities, packed});
  world_.executor.for_each(
      world_.particles(),
      FilterExcess{world_.neighbourhood(), settings_.density_filter == DensityFilter::least_squares,
                   keeps_lack, packed, world_.densities, filtered_});
  return filtered_;
}

void Corrections::correct_gradients() {
  const PackingStresses stresses{world_.positions.scratch(), world_.velocities.scratch()};
  world_.executor.for_each(
      world_.particles(),
      InvertPacking{world_.neighbourhood(), static_cast<float>(world_.step().dt), world_.positions,
                    world_.velocities, stresses});
  world_.executor.for_each(world_.particles(),
                           RelievePackingStress{world_.neighbourhood(), world_.substances.masses(),
                                                world_.positions, stresses, world_.velocities});
}

void Corrections::apply() {
  if (settings_.artificial_pressure == 0) return;
  const Masses masses = world_.substances.masses();
  const Out<Record> packed = world_.positions.scratch();
  world_.executor.for_each(
      world_.particles(),
      PackRepulsion{static_cast<float>(repulsion * settings_.artificial_pressure),
                    static_cast<float>(square(world_.step().flow_speed)), masses, world_.positions,
                    world_.densities, packed});
  world_.executor.for_each(
      world_.particles(),
      RepelClosePairs{world_.neighbourhood(), masses, world_.state, packed, world_.velocities});
}

}  // namespace slosh
