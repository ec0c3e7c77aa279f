#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string>
#include <vector>

#include "simulation/simulation.hpp"

namespace slosh::test {

inline constexpr double g = 9.81;

/// Water in the corner of a tank. Sizes are in spacings, and a z of 0 makes the scene 2-D.
Scene water_in_tank(const glm::dvec3& water, const glm::dvec3& tank, double spacing = 0.025);

/// Every solver, and WCSPH's other forms.
struct SolverCase {
  std::string name;
  SolverSettings settings;
};
std::vector<SolverCase> solver_cases();
inline std::ostream& operator<<(std::ostream& out, const SolverCase& solver) {
  return out << solver.name;
}

/// Twice the mean height.
double level(Simulation& simulation);
double rms_speed(Simulation& simulation);
double mechanical_energy(Simulation& simulation);

/// The largest distance between particles of the same id, in spacings.
double largest_separation(Simulation& first, Simulation& second);
bool same_bytes(const std::vector<Particle>& first, const std::vector<Particle>& second);
testing::AssertionResult all_inside_tank(Simulation& simulation);

}  // namespace slosh::test
