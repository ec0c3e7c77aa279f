#include "physics/tension/tension_forces.hpp"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <numbers>
#include <vector>

#include "physics/substance_passes.hpp"
#include "physics/tension/passes.hpp"
#include "physics/world.hpp"

namespace slosh {
namespace {

float cosine_of(double degrees) { return static_cast<float>(std::cos(glm::radians(degrees))); }

class ColourForces final : public TensionForces {
 public:
  ColourForces(World& world, const Scene& scene)
      : TensionForces(world, scene, wetting_of),
        colours_(world.executor),
        stresses_(world.executor),
        pushes_(world.executor),
        tensions_(world.executor),
        has_gas_(world.substances.holds_gas()) {}

  float reach() const override { return SurfaceKernel<3>::support; }
  double suction() const override {
    return has_gas_ ? 0 : world_.kernel.support > reach() ? depth_with_wide_kernel : depth;
  }
  In<float> own_suctions() const override { return has_gas_ ? tensions_.span() : Out<float>(); }

 private:
  /// Of the suction, per tension. It holds up a meniscus down to a radius of two spacings.
  static constexpr float depth = 0.45F;
  /// With more, such a kernel loses too much of the tension.
  static constexpr float depth_with_wide_kernel = 0.3F;
  /// An integrated density leaves the surface as it is packed, and the suction then adds the rest.
  static constexpr float share_with_continuity = 0.85F;
  /// Beside a gas it differs from fluid to fluid, which gives them this much of their tension.
  static constexpr float depth_with_gas = 0.25F;
  /// A free surface is packed more closely, and so is stronger for the same stress.
  static constexpr float interface_gain = 1.12F;

  /// A wall counts as liquid, and Young's law gives the tension along it. Beyond a steep angle the
  /// wedge of air under the drop is too thin for that: there the surface goes on along the wall.
  static Wetting wetting_of(double contact_angle) {
    constexpr double steepest = 150;
    constexpr float gain = 1.5F;  // the first layer has only part of its neighbours
    const float adhesion = contact_angle > steepest ? 0 : 1;
    return {adhesion, gain * (1 - adhesion + cosine_of(contact_angle))};
  }

  void pull(const Liquids& liquids) override {
    Executor& executor = world_.executor;
    const Range particles = world_.particles();
    const Neighbourhood around = world_.neighbourhood();
    const Out<Record> colours = with_ghost(colours_);
    const Out<Record> stresses = with_ghost(stresses_);
    const Out<Record> pushes = with_ghost(pushes_);
    if (liquids.mixed()) tensions_.ensure(world_.fields.capacity());
    executor.for_each(
        particles,
        MeasureColour{around, liquids, has_gas_ ? interface_gain - depth_with_gas : interface_gain,
                      world_.positions, touches_, colours, tensions_});
    Liquids stressed = liquids;
    if (world_.extras == Extras::rate_and_unevenness) stressed.tension *= share_with_continuity;
    executor.for_each(particles, MeasureSurfaceStress{around, stressed, world_.positions, colours,
                                                      tensions_, touches_, stresses, pushes});
    if (spreads_) {
      executor.for_each(particles,
                        CalmWettedLayer{around, liquids, world_.state, world_.positions, colours,
                                        world_.velocities.scratch(), world_.velocities});
    }
    // The drifts take the place of what has been used up.
    executor.for_each(particles,
                      PullSurface{around, liquids, world_.state, world_.positions, stresses, pushes,
                                  touches_, colours, world_.velocities});
    executor.for_each(
        particles, EvenOutDrifts{around, world_.state, world_.positions, colours, false, pushes});
    executor.for_each(particles, EvenOutDrifts{around, world_.state, world_.positions, pushes, true,
                                               world_.velocities});
    if (!has_gas_) return;
    executor.for_each(particles,
                      HoldLiquids{around, liquids, depth_with_gas, world_.state, world_.positions,
                                  world_.gradients, touches_, tensions_, world_.velocities});
  }

  Buffer<Record> colours_;
  Buffer<Record> stresses_;
  Buffer<Record> pushes_;
  Buffer<float> tensions_;  // and then the suctions
  bool has_gas_;
};

class PairForces final : public TensionForces {
 public:
  PairForces(World& world, const Scene& scene, bool akinci)
      : TensionForces(world, scene, [akinci](double angle) { return wetting_of(angle, akinci); }),
        law_{akinci, 1},
        colours_(world.executor),
        tensions_(world.executor),
        suctions_(world.executor) {
    // Particles are no continuum. This factor brings drops to about Laplace's pressure.
    law_.scale = (akinci ? 1 : 1.5F) / continuum_tension(law_, world.dimensions);
  }

  float reach() const override { return CohesionLaw::reach; }
  In<float> own_suctions() const override { return suctions_; }

 private:
  /// The work of adhesion is the tension times 1 + cos(angle), by Young and Dupre.
  static Wetting wetting_of(double contact_angle, bool akinci) {
    return {(akinci ? 2.4F : 3) * (1 + cosine_of(contact_angle)), 0};
  }

  /// That of a flat surface of evenly spread matter (Rayleigh 1890).
  static float continuum_tension(const CohesionLaw& law, int dimensions) {
    constexpr int steps = 300;
    constexpr double step = double{CohesionLaw::reach} / steps;
    double sum = 0;
    for (int k = 0; k < steps; ++k) {
      const double r = (k + 0.5) * step;
      sum += std::pow(r, dimensions + 1) * law(static_cast<float>(r)) * step;
    }
    return static_cast<float>(sum * (dimensions == 2 ? 1 / 3.0 : std::numbers::pi / 8));
  }

  void pull(const Liquids& liquids) override {
    Executor& executor = world_.executor;
    suctions_.ensure(world_.fields.capacity());
    Out<Record> colours;
    if (law_.spline) {
      colours = with_ghost(colours_);
      if (liquids.mixed()) tensions_.ensure(world_.fields.capacity());
      executor.for_each(
          world_.particles(),
          MeasureColour{
              world_.neighbourhood(), liquids, 1, world_.positions, {}, colours, tensions_});
    }
    executor.for_each(world_.particles(),
                      Cohere{world_.neighbourhood(), liquids, law_, world_.state, world_.positions,
                             world_.gradients, colours, touches_, suctions_, world_.velocities});
  }

  CohesionLaw law_;
  Buffer<Record> colours_;
  Buffer<float> tensions_;
  Buffer<float> suctions_;
};

}  // namespace

double tension_of(const Material& material, const World& world) {
  return material.surface_tension / world.substances.density() / std::pow(world.units.spacing, 3);
}

TensionForces::TensionForces(World& world, const Scene& scene, const WettingLaw& wetting_of)
    : world_(world),
      touches_(world.executor),
      wettings_(world.executor),
      table_(world.executor),
      traits_(world.executor) {
  const Domain& domain = scene.domain;
  for (int face = 0; face < 6; ++face) {
    const Wall& wall = domain.face(face / 2, face % 2).wall;
    tank_.faces[face / 2][face % 2] = wetting_of(domain.contact_angle_of(wall));
  }
  std::vector<Wetting> wettings;
  wettings.reserve(scene.solids.size());
  for (const Solid& solid : scene.solids) {
    wettings.push_back(wetting_of(domain.contact_angle_of(solid.wall)));
  }
  const auto spreads = [](const Wetting& wetting) { return std::abs(wetting.spreading) > 1e-3F; };
  spreads_ = std::ranges::any_of(wettings, spreads);
  for (const auto& sides : tank_.faces) spreads_ |= std::ranges::any_of(sides, spreads);
  wettings_ = Buffer(world.executor, wettings);

  std::vector<Record> table;
  for (const Material& material : world.substances.materials()) {
    table.push_back({static_cast<float>(world.substances.mass_of(material)),
                     static_cast<float>(tension_of(material, world))});
  }
  table_ = Buffer(world.executor, table);
  tension_ = table.front().y;
}

Out<Record> TensionForces::with_ghost(Buffer<Record>& buffer) const {
  buffer.ensure(world_.fields.capacity() + 1);
  return buffer;
}

Liquids TensionForces::look_up_liquids() {
  if (!world_.substances.mixed()) return {.tension = tension_};
  world_.executor.for_each(world_.particles(),
                           LookUpMaterial{world_.substances.kinds(), table_, with_ghost(traits_)});
  return {.traits = traits_};
}

void TensionForces::apply() {
  Executor& executor = world_.executor;
  const Walls& walls = world_.walls;
  const Contacts contacts = walls.contacts();
  tank_.tank = world_.tank;
  tank_.positions = world_.positions;
  tank_.touches = with_ghost(touches_);
  executor.for_each(world_.particles(), tank_);
  if (contacts.count > 0) {
    executor.for_each({contacts.count},
                      WetSolids{contacts, walls.solids().states, wettings_, touches_});
  }

  pull(look_up_liquids());

  if (contacts.count > 0) {
    executor.for_each(
        {divide_up(contacts.count, Contacts::run)},
        PullSolids{contacts, walls.solids().states, world_.state, touches_, walls.solid_sums()});
  }
  if (const Out<TwistSum> impulse = walls.tank().model_impulse(); !impulse.empty()) {
    executor.for_each(world_.particles(),
                      PullTank{world_.state, world_.positions, touches_, impulse});
  }
}

std::unique_ptr<TensionForces> make_tension_forces(World& world, const Scene& scene) {
  const TensionModel model = scene.solver.tension_model.value_or(TensionModel::colour_field);
  if (model == TensionModel::colour_field) return std::make_unique<ColourForces>(world, scene);
  return std::make_unique<PairForces>(world, scene, model == TensionModel::akinci);
}

}  // namespace slosh
