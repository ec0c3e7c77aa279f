#include "support/scenes.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

namespace slosh::test {

Scene water_in_tank(const glm::dvec3& water, const glm::dvec3& tank, double spacing) {
  return {.name = "Test",
          .dimensions = tank.z == 0 ? 2 : 3,
          .spacing = spacing,
          .domain = {.bounds = {glm::dvec3(0), tank * spacing}},
          .fluids = {{.shape = Box{glm::dvec3(0), water * spacing}}}};
}

std::vector<SolverCase> solver_cases() {
  const SolverMethod wcsph = SolverMethod::wcsph;
  return {{"dfsph", {.method = SolverMethod::dfsph}},
          {"iisph", {.method = SolverMethod::iisph}},
          {"pcisph", {.method = SolverMethod::pcisph}},
          {"wcsph", {.method = wcsph}},
          {"wcsph_ideal_gas", {.method = wcsph, .equation_of_state = EquationOfState::ideal_gas}},
          {"wcsph_continuity", {.method = wcsph, .density = DensityMethod::continuity}}};
}

double level(Simulation& simulation) {
  return 2 * (simulation.diagnostics().centre_of_mass.y - simulation.scene().domain.bounds.min.y);
}

double rms_speed(Simulation& simulation) {
  const Scene& scene = simulation.scene();
  const double mass = scene.material().density * std::pow(scene.spacing, scene.dimensions) *
                      static_cast<double>(simulation.statistics().particles);
  return std::sqrt(2 * simulation.diagnostics().kinetic_energy / mass);
}

double mechanical_energy(Simulation& simulation) {
  const Diagnostics now = simulation.diagnostics();
  return now.kinetic_energy + now.potential_energy;
}

double largest_separation(Simulation& first, Simulation& second) {
  const std::vector<Particle> a = first.particles();
  const std::vector<Particle> b = second.particles();
  if (!std::ranges::equal(a, b, {}, &Particle::id, &Particle::id)) return INFINITY;
  const auto place = [](const Particle& particle, const Scene& scene) {
    return (particle.position - scene.domain.bounds.min) / scene.spacing;
  };
  double largest = 0;
  for (std::size_t k = 0; k < a.size(); ++k) {
    largest =
        std::max(largest, glm::distance(place(a[k], first.scene()), place(b[k], second.scene())));
  }
  return largest;
}

bool same_bytes(const std::vector<Particle>& first, const std::vector<Particle>& second) {
  return std::ranges::equal(first, second, [](const Particle& a, const Particle& b) {
    return a.id == b.id && a.position == b.position && a.velocity == b.velocity &&
           a.density == b.density && a.pressure == b.pressure;
  });
}

testing::AssertionResult all_inside_tank(Simulation& simulation) {
  const Box& tank = simulation.scene().domain.bounds;
  for (const Particle& particle : simulation.particles()) {
    if (!glm::all(glm::lessThanEqual(tank.min, particle.position)) ||
        !glm::all(glm::lessThanEqual(particle.position, tank.max))) {
      return testing::AssertionFailure() << "particle " << particle.id << " is outside";
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace slosh::test
