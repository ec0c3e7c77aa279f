#include "physics/memory_estimate.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "physics/tension/tension.hpp"
#include "scene/material_needs.hpp"
#include "scene/shapes.hpp"

namespace slosh {
namespace {

/// Whether viscosity would limit the step, and so be solved for.
bool is_thick(const Scene& scene, const Material& material) {
  const double height = scene.domain.bounds.max.y - scene.domain.bounds.min.y;
  const double speed = std::sqrt(glm::length(scene.gravity) * height / 2);
  return scene.solver.viscosity_solver == ViscositySolver::implicit_step ||
         !is_newtonian(material) ||
         material.viscosity > material.density * speed * scene.spacing / 2;
}

/// What the fields and buffers of mixed, thick, hot and dyed fluids and of surface tension add.
double optional_bytes(const Scene& scene, double entries) {
  const std::vector<std::string> names = scene.material_names();
  const bool mixed = names.size() > 1;
  const bool dyed = is_dyed(scene);
  const bool hot = has_heat(scene);
  const bool thick = std::ranges::any_of(names, [&](const std::string& name) {
    const Material& material = scene.materials.at(name);
    return is_thick(scene, material) || (hot && material.melting_point);
  });
  const bool taut = std::ranges::any_of(names, [&](const std::string& name) {
    return has_tension(scene, scene.materials.at(name), {.density = 0});
  });
  // The pair models' lists are over three times as long.
  const bool pairs =
      scene.solver.tension_model.value_or(TensionModel{}) != TensionModel::colour_field;
  const double tension = taut ? 68 + (pairs ? 20 * entries : 0) : 0;
  const double viscosities = mixed || hot || thick ? 32 : 0;
  return viscosities + tension + (mixed ? 44 : 0) + (dyed ? 28 : 0) + (hot ? 64 : 0) +
         (thick ? 176 + 4 * entries : 0);
}

}  // namespace

double entries_per_particle(double support, int dimensions) {
  return volume(Sphere{.radius = support}, dimensions) + 2;
}

double bytes_per_particle(const Scene& scene) {
  constexpr double fields_and_grid = 240;
  constexpr double frames = 170;  // that the sandbox keeps for drawing
  const double support = scene.solver.support_or_default();
  const double per_entry = caches_gradients(support) ? 8 : 4;
  // With the spare room that a GPU keeps.
  const double entries = 1.25 * entries_per_particle(support, scene.dimensions);
  return fields_and_grid + frames + per_entry * entries + optional_bytes(scene, entries);
}

}  // namespace slosh
