#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "support/backends.hpp"
#include "support/scenes.hpp"

namespace slosh::test {
namespace {

constexpr double dx = 0.025;

Scene dam_break(const SolverSettings& solver) {
  Scene scene = water_in_tank({15, 25, 0}, {50, 50, 0});
  scene.solver = solver;
  return scene;
}

SolverSettings with_all(SolverSettings solver) {
  solver.density_filter = DensityFilter::least_squares;
  solver.gradient_correction = true;
  solver.artificial_pressure = 1;
  return solver;
}

/// How far the pressure in a gently sloshing tank is from the mean of the neighbours', as an rms in
/// Pa and without its hydrostatic part.
double pressure_noise(DensityFilter filter) {
  Scene scene = water_in_tank({24, 16, 0}, {24, 40, 0});
  scene.fluids[0].velocity = {0.3, 0, 0};
  scene.solver = {.method = SolverMethod::wcsph,
                  .density = DensityMethod::continuity,
                  .density_filter = filter};
  Simulation simulation(scene, backend());
  const auto dynamic = [](const Particle& p) { return p.pressure + 1000 * g * p.position.y; };
  double squares = 0;
  double count = 0;
  for (int sample = 0; sample < 12; ++sample) {
    simulation.advance_to(1 + 0.1 * sample);
    const std::vector<Particle> particles = simulation.particles();
    for (const Particle& own : particles) {
      double sum = 0;
      double neighbours = 0;
      for (const Particle& other : particles) {
        const double x = own.position.x - other.position.x;
        const double y = own.position.y - other.position.y;
        if (x * x + y * y > 2.25 * dx * dx) continue;
        sum += dynamic(other) - dynamic(own);
        ++neighbours;
      }
      squares += std::pow(sum / neighbours, 2);
      ++count;
    }
  }
  return std::sqrt(squares / count);
}

TEST(DensityFilters, ReduceTheNoiseInThePressure) {
  const double unfiltered = pressure_noise(DensityFilter::none);
  EXPECT_LT(pressure_noise(DensityFilter::shepard), 0.9 * unfiltered);
  EXPECT_LT(pressure_noise(DensityFilter::least_squares), 0.9 * unfiltered);
}

/// A soft pool's density is linear in the depth, and a plain mean at the floor sees only one side.
TEST(DensityFilters, KeepALinearDensityAtTheFloorOnlyByLeastSquares) {
  Scene scene = water_in_tank({16, 12, 0}, {16, 20, 0});
  scene.solver = {.method = SolverMethod::wcsph, .max_compression = 0.02};
  Simulation simulation(scene, backend());
  const auto at_floor = [&](DensityFilter filter) {
    scene.solver.density_filter = filter;
    simulation.reconfigure(scene);
    double sum = 0;
    double count = 0;
    for (const Particle& particle : simulation.particles()) {
      if (particle.position.y > dx) continue;
      sum += particle.density;
      ++count;
    }
    return sum / count;
  };
  simulation.advance_to(2);
  const double summed = at_floor(DensityFilter::none);
  const double shepard_error = std::abs(at_floor(DensityFilter::shepard) - summed);
  EXPECT_LT(std::abs(at_floor(DensityFilter::least_squares) - summed), 0.3 * shepard_error);
}

class Corrections : public testing::TestWithParam<SolverCase> {};
INSTANTIATE_TEST_SUITE_P(Solvers, Corrections, testing::ValuesIn(solver_cases()),
                         testing::PrintToStringParamName());

TEST_P(Corrections, FiltersReduceTheErrorInTheDensity) {
  const auto rms_error = [](DensityFilter filter) {
    Scene scene = dam_break(GetParam().settings);
    scene.solver.density_filter = filter;
    Simulation simulation(scene, backend());
    simulation.advance_to(0.8);
    double squares = 0;
    for (const Particle& particle : simulation.particles()) {
      squares += std::pow(particle.density / 1000 - 1, 2);
    }
    return std::sqrt(squares / static_cast<double>(simulation.statistics().particles));
  };
  const double unfiltered = rms_error(DensityFilter::none);
  EXPECT_LT(rms_error(DensityFilter::shepard), 0.2 * unfiltered);
  EXPECT_LT(rms_error(DensityFilter::least_squares), 0.2 * unfiltered);
}

TEST_P(Corrections, CorrectedGradientsLoseLessEnergy) {
  // Until the front reaches the far wall, water loses none.
  const auto loss = [](bool corrected) {
    Scene scene = dam_break(GetParam().settings);
    scene.solver.gradient_correction = corrected;
    Simulation simulation(scene, backend());
    const double before = mechanical_energy(simulation);
    simulation.advance_to(0.33);
    return std::abs(before - mechanical_energy(simulation));
  };
  EXPECT_LT(loss(true), 0.6 * loss(false));
}

TEST_P(Corrections, ArtificialPressureKeepsParticlesFromPairing) {
  const auto close_pairs = [](double epsilon) {
    Scene scene = dam_break(GetParam().settings);
    scene.solver.artificial_pressure = epsilon;
    Simulation simulation(scene, backend());
    int pairs = 0;
    for (int sample = 0; sample < 12; ++sample) {
      simulation.advance_to(0.5 + 0.1 * sample);
      std::vector<Particle> particles = simulation.particles();
      std::ranges::sort(particles, {}, [](const Particle& p) { return p.position.x; });
      for (auto a = particles.begin(); a != particles.end(); ++a) {
        for (auto b = a + 1; b != particles.end() && b->position.x < a->position.x + dx; ++b) {
          pairs += glm::distance(a->position, b->position) < 0.6 * dx ? 1 : 0;
        }
      }
    }
    return pairs;
  };
  EXPECT_LT(close_pairs(0.3), 0.6 * close_pairs(0));
}

TEST_P(Corrections, AllAtOnceKeepAMixedPoolLevelWhenSwitchedOnMidRun) {
  for (const double width : {0, 7}) {
    Scene scene = water_in_tank({8, 6, width}, {8, 24, width});
    scene.fluids.push_back({"air", Box{{0, 6 * dx, 0}, glm::dvec3(8, 10, width) * dx}});
    scene.solver = GetParam().settings;
    Simulation simulation(scene, backend());
    simulation.advance_to(0.1);
    scene.solver = with_all(scene.solver);
    simulation.reconfigure(scene);
    simulation.advance_to(0.8);
    EXPECT_NEAR(level(simulation) / (6 * dx), 1, 0.03) << width;
    EXPECT_LT(rms_speed(simulation), 0.06 * std::sqrt(g * 6 * dx)) << width;
  }
}

using CorrectionsAgree = OnEveryExecutor;
INSTANTIATE_TEST_SUITE_P(Executors, CorrectionsAgree, testing::ValuesIn(executor_names()),
                         name_of_executor);

TEST_P(CorrectionsAgree, InTwoAndThreeDimensions) {
  for (const double width : {0, 6}) {
    Scene scene = water_in_tank({7, 9, width}, {14, 12, width});
    scene.fluids[0].velocity = {0.31, -0.2, 0};
    scene.solver = with_all({.time_step = 1e-3, .iterations = 3});
    Simulation expected(scene, backend_named("cpu"));
    Simulation actual(scene, options());
    expected.advance_to(0.01);
    actual.advance_to(0.01);
    EXPECT_LT(largest_separation(expected, actual), 2e-4) << width;
  }
}

}  // namespace
}  // namespace slosh::test
