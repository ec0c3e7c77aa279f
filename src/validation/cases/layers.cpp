#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "validation/cases.hpp"
#include "validation/cases/scenes.hpp"

namespace slosh {
namespace {

constexpr double depth = 0.24;  // m; of each layer
constexpr double width = 0.24;  // m
constexpr double heavy = 1000;  // kg/m^3
constexpr double duration = 2;  // s; the second half is measured
constexpr int bands = 4;        // per layer

Scene layers(double ratio, double spacing) {
  Scene scene = pool_in({{0, 0, 0}, {width, 3 * depth, 0}}, depth, spacing, duration);
  scene.materials["heavy"] = {.density = heavy};
  scene.materials["light"] = {.density = heavy / ratio, .viscosity = 0.001 / ratio};
  scene.fluids[0].material = "heavy";
  scene.fluids.push_back({"light", Box{{0, depth, 0}, {width, 2 * depth, 0}}});
  return scene;
}

/// The particles' mean pressure against their mean height, in bands.
Series measure_pressures(Trial& trial, Simulation& simulation) {
  constexpr int samples = 50;
  std::vector<glm::dvec3> sums(std::size_t{2} * bands, glm::dvec3(0));
  for (int k = 1; k <= samples; ++k) {
    trial.advance(simulation, duration / 2 * (1 + static_cast<double>(k) / samples));
    for (const Particle& particle : simulation.particles()) {
      const auto band = static_cast<std::size_t>(particle.position.y / depth * bands);
      sums[std::min(band, sums.size() - 1)] +=
          glm::dvec3(particle.position.y, particle.pressure, 1);
    }
  }
  Series pressures;
  for (const glm::dvec3& sum : sums) pressures.points.push_back({sum.x / sum.z, sum.y / sum.z});
  return pressures;
}

/// How far the farthest particle is past the interface, in spacings.
double intrusion(Simulation& simulation) {
  double farthest = 0;
  for (const Particle& particle : simulation.particles()) {
    const double above = particle.position.y - depth;
    farthest = std::max(farthest, particle.material == 0 ? above : -above);
  }
  return farthest / simulation.scene().spacing;
}

}  // namespace

void validate_two_layers(Trial& trial) {
  for (const double ratio : {2, 100}) {
    Plot plot{fmt::format("Density ratio {}", ratio), "Height (m)", "Pressure (Pa)"};
    Series exact;
    for (const double spacing : {trial.spacing(0.01, 0.02), trial.spacing(0.005, 0.015)}) {
      const Scene scene = trial.prepare(layers(ratio, spacing));
      const double weight = heavy * gravity_of(scene) * depth;
      exact = {{{0, weight / ratio + weight}, {depth, weight / ratio}, {2 * depth, 0}}};
      Simulation simulation = trial.start(scene);
      const Series pressures = measure_pressures(trial, simulation);
      const Series errors = pressures.map([&](double y, double p) { return p - exact.at(y); });

      const std::string name = fmt::format("Ratio {}, {:.3g} mm", ratio, 1000 * scene.spacing);
      // The interface is as thick as the kernel.
      trial.compare_absolute(name + ": intrusion", intrusion(simulation), 0, "spacings", 2);
      trial.check(name + ": pressure, worst / floor's", errors.extreme() / exact.at(0), 0.05);
      // On its own, smaller scale. The lowest band is within the kernel's reach of the heavy fluid.
      trial.check(name + ": upper pressure / interface's",
                  errors.part(depth + depth / bands, 2 * depth).extreme() / exact.at(depth), 0.05);
      plot.curves.push_back({fmt::format("{:.3g} mm", 1000 * scene.spacing), pressures});
    }
    plot.curves.push_back({"Hydrostatic", exact, CurveRole::reference_line});
    trial.plot(plot);
  }
}

}  // namespace slosh
