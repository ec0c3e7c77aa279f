#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <numbers>

#include "core/errors.hpp"
#include "scene/choices.hpp"
#include "support/backends.hpp"
#include "support/scenes.hpp"

namespace slosh::test {
namespace {

using std::numbers::pi;

constexpr double mm = 1e-3;
constexpr double tension = 0.0728;  // N/m; of water

/// A weightless square or cube of water, `side` spacings across, in the middle of a box.
Scene block(double side, int dimensions, double spacing = 0.1 * mm) {
  const glm::dvec3 corner = 0.5 * side * spacing * glm::dvec3(1, 1, dimensions == 3 ? 1 : 0);
  return {.dimensions = dimensions,
          .spacing = spacing,
          .gravity = {},
          .domain = {.bounds = {-2.0 * corner, 2.0 * corner}},
          .fluids = {{.shape = Box{-corner, corner}}}};
}

double radius_of(double side, const Scene& scene) {
  return side * scene.spacing * (scene.dimensions == 2 ? 1 / std::sqrt(pi) : std::cbrt(0.75 / pi));
}

double capillary_time(double radius) { return std::sqrt(1000 * std::pow(radius, 3) / tension); }

/// The mean, from now until `until`, of the pressure near the middle less that around the drop.
double excess_pressure(Simulation& simulation, double radius, double until) {
  constexpr int samples = 30;
  const double start = simulation.statistics().time;
  glm::dvec2 inner(0);
  glm::dvec2 outer(0, 1e-9);
  for (int k = 1; k <= samples; ++k) {
    simulation.advance_to(start + (until - start) * k / samples);
    for (const Particle& particle : simulation.particles()) {
      const double distance = glm::length(particle.position);
      if (distance < 0.6 * radius) inner += glm::dvec2(particle.pressure, 1);
      if (distance > 1.3 * radius && distance < 1.55 * radius)
        outer += glm::dvec2(particle.pressure, 1);
    }
  }
  return inner.x / inner.y - outer.x / outer.y;
}

/// As a share of Laplace's.
double settled_pressure(const Scene& scene, double side) {
  const double radius = radius_of(side, scene);
  Simulation simulation(scene, backend());
  simulation.advance_to(3.5 * capillary_time(radius));
  return excess_pressure(simulation, radius, 6 * capillary_time(radius)) /
         ((scene.dimensions - 1) * tension / radius);
}

double highest(Simulation& simulation, double from_x, double to_x) {
  double top = 0;
  for (const Particle& particle : simulation.particles()) {
    if (particle.position.x > from_x && particle.position.x < to_x)
      top = std::max(top, particle.position.y);
  }
  return top;
}

class TensionWithSolver : public testing::TestWithParam<SolverCase> {};
INSTANTIATE_TEST_SUITE_P(All, TensionWithSolver, testing::ValuesIn(solver_cases()),
                         testing::PrintToStringParamName());

TEST_P(TensionWithSolver, ADropHasLaplacesPressure) {
  Scene scene = block(10, 3);
  scene.solver = GetParam().settings;
  EXPECT_NEAR(settled_pressure(scene, 10), 1, 0.1);
}

TEST(Tension, IsTheSameIn2DAndAtAnyScale) {
  for (const double spacing : {0.05 * mm, 10 * mm}) {
    EXPECT_NEAR(settled_pressure(block(24, 2, spacing), 24), 1, 0.1) << spacing;
  }
}

TEST(Tension, IsAboutTheSameWithOtherSmoothKernels) {
  for (const KernelType kernel :
       {KernelType::wendland_c2, KernelType::quintic, KernelType::wendland_c4}) {
    Scene scene = block(10, 3);
    scene.solver.kernel = kernel;
    EXPECT_NEAR(settled_pressure(scene, 10), 1, 0.15) << describe(kernel).name;
  }
}

TEST(Tension, EveryModelKeepsMomentumAndDoesNotClump) {
  for (const auto& model : choices(TensionModel{})) {
    Scene scene = block(8, 3);
    scene.solver.tension_model = model.value;
    const double radius = radius_of(8, scene);
    Simulation simulation(scene, backend());
    simulation.advance_to(5 * capillary_time(radius));

    EXPECT_LT(glm::length(simulation.diagnostics().centre_of_mass), 1e-3 * radius) << model.name;
    const std::vector<Particle> particles = simulation.particles();
    double gaps = 0;
    double least = radius;
    for (const Particle& one : particles) {
      double nearest = radius;
      for (const Particle& other : particles) {
        if (other.id != one.id)
          nearest = std::min(nearest, glm::distance(one.position, other.position));
      }
      least = std::min(least, nearest);
      gaps += nearest / static_cast<double>(particles.size());
    }
    EXPECT_GT(least, 0.4 * scene.spacing) << model.name;
    EXPECT_GT(gaps, 0.75 * scene.spacing) << model.name;
  }
}

TEST(Tension, ActsOnlyWhereTheSpacingResolvesItOrItIsAskedFor) {
  Scene scene = water_in_tank({8, 8, 0}, {16, 16, 0});
  Simulation simulation(scene, backend());
  EXPECT_FALSE(simulation.statistics().has_tension);

  scene.solver.tension_model = TensionModel::akinci;
  simulation.reconfigure(scene);
  simulation.step();
  EXPECT_TRUE(simulation.statistics().has_tension);

  scene.solver.tension_model.reset();
  scene.material().surface_tension = 10;
  simulation.reconfigure(scene);
  simulation.step();
  EXPECT_TRUE(simulation.statistics().has_tension);

  EXPECT_TRUE(
      Simulation(water_in_tank({8, 8, 0}, {16, 16, 0}, mm), backend()).statistics().has_tension);
}

TEST(Tension, APairModelRefusesAShortPeriodAndTheRunGoesOn) {
  Scene scene = water_in_tank({5, 5, 0}, {5, 12, 0}, mm);
  scene.domain.periodic = {true, false, false};
  Simulation simulation(scene, backend());
  scene.solver.tension_model = TensionModel::cohesion;
  EXPECT_THROW(simulation.reconfigure(scene), InputError);
  simulation.advance_to(0.02);
  EXPECT_TRUE(all_inside_tank(simulation));
}

/// The pressure in a drop of one fluid within another, as a share of Laplace's.
double pressure_between(const std::string& inner, const std::string& outer) {
  Scene scene = block(22, 2);
  scene.fluids[0].material = inner;
  scene.fluids.push_back({outer, scene.domain.bounds});
  const double radius = radius_of(22, scene);
  const double difference =
      std::abs(scene.materials[inner].surface_tension - scene.materials[outer].surface_tension);
  Simulation simulation(scene, backend());
  simulation.advance_to(3 * capillary_time(radius));
  return excess_pressure(simulation, radius, 6 * capillary_time(radius)) / (difference / radius);
}

TEST(Tension, BetweenTwoLiquidsItIsTheDifferenceOfTheirs) {
  // The two orders cancel an offset between the liquids' pressures, of 1% of tension / spacing.
  EXPECT_NEAR((pressure_between("oil", "water") + pressure_between("water", "oil")) / 2, 1, 0.15);
}

TEST(Tension, ABubbleHasLaplacesPressure) {
  EXPECT_NEAR(pressure_between("air", "water"), 1, 0.15);
}

TEST_P(TensionWithSolver, ATinyPoolKeepsItsLevelAndRests) {
  Scene scene = water_in_tank({20, 20, 0}, {20, 30, 0}, 0.05 * mm);
  scene.solver = GetParam().settings;
  Simulation simulation(scene, backend());
  simulation.advance_to(3 * capillary_time(mm));
  EXPECT_NEAR(level(simulation) / mm, 1, 0.03);
  EXPECT_LT(rms_speed(simulation), 0.05 * std::sqrt(tension / (1000 * scene.spacing)));
}

TEST(Wetting, AMeniscusClimbsAndSinksAsFarAsTheoryHasIt) {
  for (const double angle : {30, 90, 120}) {
    Scene scene = water_in_tank({80, 20, 0}, {80, 50, 0}, 0.25 * mm);
    scene.domain.contact_angle = angle;
    scene.material().viscosity = 0.05;
    Simulation simulation(scene, backend());
    simulation.advance_to(0.2);
    const double rise = highest(simulation, 0, 0.3 * mm) - highest(simulation, 9.8 * mm, 10.2 * mm);
    const double exact = std::sqrt(2 * tension / (1000 * g) * (1 - std::sin(glm::radians(angle))));
    EXPECT_NEAR(rise, std::copysign(exact, 90 - angle), 2 * scene.spacing) << angle;
  }
}

TEST(Wetting, WaterRisesBetweenTwoPlatesAndPullsThemDown) {
  constexpr double gap = 3 * mm;
  constexpr double angle = 45;
  Scene scene = water_in_tank({90, 24, 0}, {90, 70, 0}, 0.25 * mm);
  scene.material().viscosity = 0.05;
  // The tank's wall is a mirror, so the plate has a twin a gap away.
  scene.solids = {{.name = "plate",
                   .shape = Box{{gap / 2, 2 * mm, 0}, {gap / 2 + mm, 17 * mm, 0}},
                   .wall = {.type = WallType::no_slip, .contact_angle = angle}}};
  Simulation simulation(scene, backend());
  simulation.advance_to(0.7);
  double force = 0;
  constexpr int samples = 500;
  for (int k = 0; k < samples; ++k) {
    simulation.step();
    force += simulation.solids()[0].force.y / samples;
  }

  const double pull = tension * std::cos(glm::radians(angle));
  const double pool = highest(simulation, 20 * mm, 22 * mm) + scene.spacing / 2;
  const double rise = highest(simulation, 0, gap / 4) + scene.spacing / 2 - pool;
  // Both are known to fall short in a gap this narrow.
  EXPECT_NEAR(rise / (2 * pull / (1000 * g * gap)), 0.85, 0.2) << "Jurin's law";
  const double buoyancy = 1000 * g * mm * (pool - 2 * mm);
  EXPECT_NEAR((buoyancy - force) / (2 * pull), 0.85, 0.2) << "Wilhelmy's plate";
}

TEST_P(TensionWithSolver, TheTankBearsThePoolsWeight) {
  Scene scene = water_in_tank({30, 12, 0}, {30, 20, 0}, 0.5 * mm);
  scene.solver = GetParam().settings;
  scene.probes = {{.name = "load", .kind = ProbeKind::force, .solid = "domain"}};
  Simulation simulation(scene, backend());
  simulation.advance_to(0.1);
  double impulse = 0;
  while (simulation.statistics().time < 0.2) {
    simulation.step(0.2);
    impulse -= simulation.tank().force.y * simulation.statistics().time_step;
  }
  EXPECT_NEAR(impulse / 0.1 / (1000 * g * 15 * mm * 6 * mm), 1, 0.03);
}

TEST(Wetting, ADropOfWaterComesToRestOnGlass) {
  Scene scene = water_in_tank({18, 18, 0}, {120, 30, 0}, 0.2 * mm);
  scene.domain.contact_angle = 45;
  scene.domain.walls = WallType::no_slip;
  scene.fluids[0].shape = Sphere{{12 * mm, 2 * mm, 0}, 2 * mm};
  Simulation simulation(scene, backend());
  simulation.advance_to(0.3);
  EXPECT_LT(rms_speed(simulation), 0.03 * std::sqrt(tension / (1000 * scene.spacing)));
}

TEST(Wetting, ATapLetsFallDropsOfTatesWeight) {
  constexpr double radius = 1.5 * mm;
  Scene scene{.spacing = 0.4 * mm,
              .domain = {.bounds = {{-6 * mm, 0, -6 * mm}, {6 * mm, 16 * mm, 6 * mm}},
                         .walls = WallType::open},
              .emitters = {{.at = {0, 15 * mm, 0}, .radius = radius, .speed = 0.04}}};
  Simulation simulation(scene, backend());
  simulation.advance_to(0.05);
  double most = 0;
  while (simulation.statistics().time < 0.4) {
    simulation.step();
    most = std::max(most, static_cast<double>(simulation.statistics().particles));
  }
  EXPECT_GT(simulation.statistics().removed, 0U);
  // What hangs from the tap, with what stays behind, weighs about what the tension can hold.
  EXPECT_NEAR(most * std::pow(scene.spacing, 3) * 1000 * g / (2 * pi * radius * tension), 1, 0.4);
}

class TensionOnExecutor : public OnEveryExecutor {};
INSTANTIATE_TEST_SUITE_P(All, TensionOnExecutor, testing::ValuesIn(executor_names()),
                         name_of_executor);

TEST_P(TensionOnExecutor, AgreesWithTheReference) {
  for (const auto& model : choices(TensionModel{})) {
    Scene scene = water_in_tank({6, 5, 5}, {12, 10, 7}, 0.2 * mm);
    scene.solver.tension_model = model.value;
    scene.domain.contact_angle = 60;
    scene.fluids.push_back({"oil", Box{{0, mm, 0}, {mm, 1.6 * mm, mm}}});
    scene.solids = {
        {.name = "step", .shape = Box{{1.2 * mm, -mm, -mm}, {2 * mm, 0.6 * mm, 2 * mm}}}};
    scene.probes = {{.name = "load", .kind = ProbeKind::force, .solid = "domain"}};
    Simulation reference(scene, backend_named("reference"));
    Simulation other(scene, options());
    reference.advance_to(0.3e-3);
    other.advance_to(0.3e-3);
    EXPECT_LT(largest_separation(reference, other), 0.05) << model.name;
    EXPECT_GT(reference.statistics().max_speed, 0.01) << model.name;
  }
}

}  // namespace
}  // namespace slosh::test
