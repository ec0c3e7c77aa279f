#include "physics/tension/tension.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "physics/tension/passes.hpp"
#include "physics/tension/tension_forces.hpp"
#include "physics/world.hpp"
#include "scene/validation.hpp"

namespace slosh {
namespace {

constexpr double capillary_travel = 0.4;  // spacings per step, of the shortest waves
constexpr double calming = 3;

bool matters(const Scene& scene, const World& world) {
  const std::vector<Material>& materials = world.substances.materials();
  return std::ranges::any_of(materials, [&](const Material& one) {
    const auto meets = [&](const Material& other) { return has_tension(scene, one, other); };
    return (!world.background.sealed() && meets({.density = 0})) ||
           std::ranges::any_of(materials, meets);
  });
}

void check_period(const Space& space, float reach) {
  for (int axis = 0; axis < 3; ++axis) {
    if (!space.wraps(axis) || space.period[axis] > 1.999F * reach) continue;
    throw SceneError("solver.tension_model",
                     fmt::format("this model needs a periodic axis to be {:g} spacings long. "
                                 "Enlarge the domain, or use \"colour-field\".",
                                 2 * reach));
  }
}

}  // namespace

bool has_tension(const Scene& scene, const Material& one, const Material& other) {
  const double tension = one.surface_tension - other.surface_tension;
  // Beyond the capillary length, gravity flattens all that the particles could show.
  const double weight =
      std::abs(one.density - other.density) * glm::length(scene.gravity) * square(scene.spacing);
  return tension > 0 && (scene.solver.tension_model || weight < tension);
}

Tension::Tension(World& world) : world_(world) {}
Tension::~Tension() = default;

void Tension::configure(const Scene& scene) {
  forces_.reset();
  speed_ = 0;
  if (!matters(scene, world_)) return;
  forces_ = make_tension_forces(world_, scene);
  check_period(world_.tank.space, reach());
  for (const Material& material : world_.substances.materials()) {
    speed_ = std::max(
        speed_, std::sqrt(tension_of(material, world_) / world_.substances.mass_of(material)));
  }
}

double Tension::damping_speed() const { return calming * speed_; }

double Tension::largest_step() const { return capillary_travel / speed_; }

float Tension::reach() const { return forces_ ? forces_->reach() : 0; }

double Tension::suction() const {
  if (!forces_) return 0;
  // It acts on all fluids alike, so it has to suit the weakest.
  const Material& weakest =
      *std::ranges::min_element(world_.substances.materials(), {}, &Material::surface_tension);
  return forces_->suction() * tension_of(weakest, world_);
}

void Tension::lower_pressure() {
  if (suction() == 0) return;
  world_.executor.for_each(world_.particles(),
                           LowerPressure{static_cast<float>(suction()), {}, world_.positions});
}

void Tension::apply() {
  if (forces_) forces_->apply();
}

void Tension::end_step() {
  if (!forces_ || forces_->own_suctions().empty()) return;
  world_.executor.for_each(world_.particles(),
                           LowerPressure{0, forces_->own_suctions(), world_.velocities});
}

}  // namespace slosh
