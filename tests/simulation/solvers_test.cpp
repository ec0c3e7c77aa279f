#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "support/backends.hpp"
#include "support/scenes.hpp"

namespace slosh::test {
namespace {

class Solvers : public testing::TestWithParam<SolverCase> {
 protected:
  static Simulation start(Scene scene) {
    scene.solver = GetParam().settings;
    return Simulation(scene, backend());
  }
  static double level_tolerance() {
    return GetParam().settings.method == SolverMethod::wcsph ? 0.02 : 0.01;
  }
  static void expect_rest(const Scene& scene);
};

INSTANTIATE_TEST_SUITE_P(All, Solvers, testing::ValuesIn(solver_cases()),
                         testing::PrintToStringParamName());

void Solvers::expect_rest(const Scene& scene) {
  const double depth = 20 * scene.spacing;
  Simulation simulation = start(scene);
  std::array<double, 5> excess{};
  std::array<double, 5> samples{};
  for (int frame = 1; frame <= 30; ++frame) {
    simulation.advance_to(2 + frame / 30.0);
    for (const Particle& particle : simulation.particles()) {
      const auto band = std::min<std::size_t>(std::size_t(5 * particle.position.y / depth), 4);
      excess.at(band) += particle.pressure / (1000 * g * depth) - (1 - particle.position.y / depth);
      samples.at(band) += 1;
    }
  }
  for (std::size_t band = 0; band < 5; ++band) {
    EXPECT_NEAR(excess.at(band) / samples.at(band), 0, 0.05) << "band " << band;
  }
  EXPECT_NEAR(level(simulation) / depth, 1, level_tolerance());
  EXPECT_LT(rms_speed(simulation) / std::sqrt(g * depth), 0.01);
}

TEST_P(Solvers, LetATankRest) { expect_rest(water_in_tank({12, 20, 12}, {12, 30, 12})); }

TEST_P(Solvers, LetAFlatTankRest) { expect_rest(water_in_tank({40, 20, 0}, {40, 30, 0})); }

TEST_P(Solvers, LetATankOfAnyWidthRest) {
  for (const double width : {36.0, 36.3, 36.5, 36.8}) {
    SCOPED_TRACE(width);
    expect_rest(water_in_tank({width, 20, 0}, {width, 30, 0}));
  }
}

TEST_P(Solvers, LetATankOfAnyScaleRest) {
  for (const double spacing : {5e-5, 5.0}) {
    Scene scene = water_in_tank({20, 20, 0}, {20, 30, 0}, spacing);
    scene.material().surface_tension = 0;  // it has a scale of its own
    Simulation simulation = start(scene);
    const double depth = 20 * spacing;
    simulation.advance_to(20 * std::sqrt(depth / g));
    EXPECT_NEAR(level(simulation) / depth, 1, level_tolerance()) << spacing;
    EXPECT_LT(rms_speed(simulation) / std::sqrt(g * depth), 0.01) << spacing;
  }
}

TEST_P(Solvers, LetDeepWaterRest) {
  Simulation simulation = start(water_in_tank({10, 150, 0}, {10, 300, 0}, 0.5 / 150));
  const double energy = mechanical_energy(simulation);
  for (int frame = 1; frame <= 60; ++frame) {
    simulation.advance_to(frame / 30.0);
    ASSERT_LT(mechanical_energy(simulation), 1.01 * energy);
  }
  EXPECT_LT(rms_speed(simulation) / std::sqrt(g * 0.5), 0.01);
}

TEST_P(Solvers, LetAVortexInASealedBoxDieDown) {
  Scene scene = water_in_tank({25, 25, 0}, {25, 25, 0}, 0.04);
  scene.fluids.push_back({.shape = Sphere{{0.5, 0.5, 0}, 0.25}, .spin = {0, 0, 360}});
  Simulation simulation = start(scene);
  const double energy = simulation.diagnostics().kinetic_energy;
  simulation.advance_to(2);
  EXPECT_LT(simulation.diagnostics().kinetic_energy, 0.7 * energy);
}

TEST_P(Solvers, LetWarmWaterRiseUnderAFreeSurface) {
  Scene scene = water_in_tank({30, 30, 0}, {30, 40, 0}, 0.005);
  scene.fluids.push_back({.shape = Sphere{{0.075, 0.04, 0}, 0.02}, .temperature = 353.15});
  Simulation simulation = start(scene);
  simulation.advance_to(5);
  double heat = 0;
  double moment = 0;
  for (const Particle& particle : simulation.particles()) {
    heat += particle.temperature - scene.temperature;
    moment += (particle.temperature - scene.temperature) * particle.position.y;
  }
  EXPECT_GT(moment / heat, 0.075);
}

TEST(DeepWater, StaysAtRestOnceItsPressureHasSettled) {
  Scene scene = water_in_tank({20, 80, 0}, {20, 160, 0}, 0.5 / 80);
  scene.solver.method = SolverMethod::iisph;
  Simulation simulation(scene, backend());
  for (int frame = 60; frame <= 180; ++frame) {
    simulation.advance_to(frame / 30.0);
    ASSERT_LT(rms_speed(simulation) / std::sqrt(g * 0.5), 0.01) << frame;
  }
}

TEST_P(Solvers, GainNoEnergyInASplashWithAnyKernel) {
  Scene scene = water_in_tank({30, 5, 0}, {30, 80, 0}, 0.02);
  scene.fluids.push_back({.shape = Sphere{{0.25, 0.5, 0}, 0.12}, .velocity = {3, -6, 0}});
  scene.solver = GetParam().settings;
  for (const KernelDescription& kernel : kernel_catalogue) {
    for (const double support : {kernel.default_support, max_support}) {
      scene.solver.kernel = kernel.value;
      scene.solver.support = support;
      Simulation simulation(scene, backend());
      const double energy = mechanical_energy(simulation);
      for (int frame = 1; frame <= 10; ++frame) {
        simulation.advance_to(frame / 20.0);
        ASSERT_LT(mechanical_energy(simulation), 1.01 * energy) << kernel.name << " " << support;
      }
      EXPECT_LT(mechanical_energy(simulation), 0.7 * energy) << kernel.name << " " << support;
    }
  }
}

/// From the positions alone, with the cubic spline written out. It leaves out walls.
double summed_compression(const std::vector<Particle>& particles, double spacing) {
  const auto cubic = [](double q) {
    return q < 1 ? 1 - 1.5 * q * q + 0.75 * q * q * q : std::pow(std::max(2 - q, 0.0), 3) / 4;
  };
  const double at_rest = cubic(0) + 4 * cubic(1) + 4 * cubic(std::numbers::sqrt2);
  double sum = 0;
  for (const Particle& particle : particles) {
    double density = 0;
    for (const Particle& other : particles) {
      if (std::abs(particle.position.x - other.position.x) > 2 * spacing) continue;
      density += cubic(glm::distance(particle.position, other.position) / spacing) / at_rest;
    }
    sum += std::max(density - 1, 0.0);
  }
  return sum / static_cast<double>(particles.size());
}

Scene colliding_drops(double depth) {
  Scene scene = water_in_tank({}, {200, 200, depth}, 0.01);
  const double z = 0.005 * depth;
  const double radius = depth > 0 ? 0.05 : 0.1;
  scene.gravity = {};
  scene.fluids = {
      {.shape = Sphere{{0.98 - radius, 1, z}, radius}, .velocity = {3, 0.5, 0}},
      {.shape = Sphere{{1.01 + radius, 1.03, z}, 0.8 * radius}, .velocity = {-1, 0, 0}}};
  return scene;
}

TEST_P(Solvers, ReportTheCompressionOfThePositions) {
  Simulation simulation = start(colliding_drops(0));
  simulation.advance_to(0.025);
  const double reported = simulation.statistics().compression;
  EXPECT_GT(reported, 1e-5);
  EXPECT_NEAR(summed_compression(simulation.particles(), 0.01), reported, 1e-6);
}

Scene slam() {
  Scene scene = water_in_tank({}, {20, 40, 10});
  scene.fluids = {{.shape = Box{{0, 0.1, 0}, {0.5, 0.5, 0.25}}, .velocity = {0, -4, 0}}};
  return scene;
}

TEST_P(Solvers, HoldTheCompressionInEveryStep) {
  for (const double share : {1.0, 0.3}) {
    for (Scene scene : {water_in_tank({12, 12, 8}, {36, 24, 8}), slam(), colliding_drops(200)}) {
      scene.solver = GetParam().settings;
      const double limit = share * scene.solver.max_compression_or_default();
      scene.solver.max_compression = limit;
      Simulation simulation(scene, backend());
      const double end = scene.fluids[0].velocity == glm::dvec3(0) ? 0.7 : 0.1;
      while (simulation.statistics().time < end) {
        simulation.step(end);
        ASSERT_LE(simulation.statistics().compression, limit) << simulation.statistics().time;
      }
    }
  }
}

TEST_P(Solvers, ConserveMomentumAndGainNoEnergyInACollision) {
  for (const double depth : {0, 200}) {
    Scene scene = colliding_drops(depth);
    scene.material().viscosity = 1;
    Simulation simulation = start(scene);
    const Diagnostics before = simulation.diagnostics();
    simulation.advance_to(0.06);
    const Diagnostics after = simulation.diagnostics();
    EXPECT_LT(glm::distance(after.momentum, before.momentum), 1e-5 * glm::length(before.momentum));
    EXPECT_LT(after.kinetic_energy, 0.95 * before.kinetic_energy);
  }
}

TEST_P(Solvers, LoseEnergyInAFlatImpact) {
  Simulation simulation = start(slam());
  const double before = mechanical_energy(simulation);
  simulation.advance_to(0.1);
  EXPECT_LT(mechanical_energy(simulation), 0.8 * before);
}

TEST_P(Solvers, NeedNoRetuningAtAnyScale) {
  for (const double spacing : {5e-5, 0.025, 5.0}) {
    SCOPED_TRACE(spacing);
    Scene scene = water_in_tank({20, 20, 0}, {40, 40, 0}, spacing);
    scene.material().surface_tension = 0;  // or the smallest column would stand as a drop
    Simulation simulation = start(scene);
    const double start_energy = mechanical_energy(simulation);
    simulation.advance_to(8 * std::sqrt(20 * spacing / g));
    EXPECT_LE(simulation.statistics().mean_compression,
              GetParam().settings.max_compression_or_default());
    EXPECT_LT(mechanical_energy(simulation), 0.8 * start_energy);
    EXPECT_NEAR(level(simulation) / spacing, 11, 1.5);
    EXPECT_LT(simulation.statistics().steps, 6000);
  }
}

TEST_P(Solvers, GiveTheSameFlowAnywhereInAnyTank) {
  const Scene scene = water_in_tank({10, 10, 6}, {144, 30, 6});
  Simulation expected = start(scene);
  expected.advance_to(0.1);
  for (const glm::dvec3& shift :
       {glm::dvec3(0), glm::dvec3(0.007, 0.013, 0.003), glm::dvec3(1000)}) {
    Scene moved = water_in_tank({10, 10, 6}, {160.3, 4000, 6});
    for (Box* box : {&moved.domain.bounds, &std::get<Box>(moved.fluids[0].shape)}) {
      *box = {box->min + shift, box->max + shift};
    }
    Simulation actual = start(moved);
    actual.advance_to(0.1);
    EXPECT_LT(largest_separation(expected, actual), 0.01) << shift.x;
  }
}

}  // namespace
}  // namespace slosh::test
