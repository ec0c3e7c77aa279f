#include "app/droplet_numbers.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <numbers>

#include "scene/shapes.hpp"

namespace slosh {
namespace {

using std::numbers::pi;

Droplet made_of(const Scene& scene, const std::string& name, Droplet droplet) {
  const Material& material = scene.materials.at(name);
  droplet.material = name;
  droplet.density = material.density;
  droplet.viscosity = material.viscosity;
  droplet.tension = material.surface_tension;
  return droplet;
}

Droplet of_sphere(const Scene& scene, const Fluid& fluid, const Sphere& sphere) {
  const double rim_speed = sphere.radius * glm::length(glm::radians(fluid.spin));
  const double spinning = rim_speed * std::sqrt(scene.dimensions == 3 ? 0.4 : 0.5);
  Droplet drop = made_of(scene, fluid.material,
                         {.source = Droplet::Source::sphere,
                          .diameter = 2 * sphere.radius,
                          .first_speed = std::hypot(glm::length(fluid.velocity), spinning)});
  for (const Fluid& other : scene.fluids) {
    if (other.material == fluid.material ||
        signed_distance(other.shape, sphere.center, scene.dimensions) >= 0) {
      continue;
    }
    const Droplet bath = made_of(scene, other.material, drop);
    const double between = std::abs(bath.tension - drop.tension);
    if (bath.density > drop.density) drop = bath;
    drop.tension = between;
    break;
  }
  return drop;
}

Droplet of_all_fluid(const Scene& scene) {
  double total = 0;
  double squared_speeds = 0;
  for (const Fluid& fluid : scene.fluids) {
    const double part = volume(fluid.shape, scene.dimensions);
    total += part;
    squared_speeds += part * glm::dot(fluid.velocity, fluid.velocity);
  }
  if (scene.fluids.empty()) total = volume(scene.domain.bounds, scene.dimensions);
  return made_of(
      scene, scene.material_name(),
      {.diameter = scene.dimensions == 3 ? std::cbrt(6 * total / pi) : std::sqrt(4 * total / pi),
       .first_speed = std::sqrt(squared_speeds / total)});
}

}  // namespace

double Droplet::reynolds(double speed) const { return density * speed * diameter / viscosity; }
double Droplet::weber(double speed) const { return density * speed * speed * diameter / tension; }
double Droplet::capillary(double speed) const { return viscosity * speed / tension; }
double Droplet::ohnesorge() const { return viscosity / std::sqrt(density * tension * diameter); }

Droplet droplet_of(const Scene& scene) {
  for (const Fluid& fluid : scene.fluids) {
    if (const auto* sphere = std::get_if<Sphere>(&fluid.shape)) {
      return of_sphere(scene, fluid, *sphere);
    }
  }
  if (scene.emitters.empty()) return of_all_fluid(scene);
  const Emitter& emitter = scene.emitters.front();
  return made_of(scene, emitter.material,
                 {.source = Droplet::Source::nozzle,
                  .diameter = 2 * emitter.radius,
                  .first_speed = emitter.speed});
}

}  // namespace slosh
