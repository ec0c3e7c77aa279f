#include <algorithm>
#include <cmath>
#include <functional>
#include <glm/geometric.hpp>
#include <random>

#include "physics/stepper.hpp"
#include "support/backends.hpp"
#include "support/scenes.hpp"

namespace slosh::test {
namespace {

constexpr double spacing = 0.01;
constexpr double ambient = room_temperature;
/// Its diffusivity is 1e-3 m^2/s, or 10 square spacings per second.
const Material conductor{.conductivity = 1000, .heat_capacity = 1000};

Box box(const glm::dvec3& min, const glm::dvec3& max) { return {min * spacing, max * spacing}; }

/// A weightless block of 12 x 8 particles, which stays where it is.
Scene still_block(double depth = 0) {
  Scene scene = water_in_tank({12, 8, depth}, {12, 12, depth}, spacing);
  scene.gravity = {0, 0, 0};
  scene.materials["water"] = conductor;
  return scene;
}

/// A hot, dyed column and a cold one of another material, which collapse into each other.
Scene hot_and_cold_dams(double depth) {
  Scene scene = water_in_tank({6, 10, depth}, {18, 16, depth}, spacing);
  scene.dye_diffusivity = 1e-3;
  scene.materials["water"] = conductor;
  scene.materials["paraffin"] = {.density = 800,
                                 .conductivity = 200,
                                 .heat_capacity = 2000,
                                 .expansion = 1e-3,
                                 .melting_point = 285,
                                 .latent_heat = 1e5};
  scene.fluids[0].temperature = 350;
  scene.fluids[0].dye = 1;
  scene.fluids.push_back({"paraffin", box({11, 0, 0}, {18, 6, depth})});
  scene.fluids[1].temperature = 280;
  return scene;
}

template <class Value>
double mean_of(Simulation& simulation, const Value& value) {
  const std::vector<Particle> particles = simulation.particles();
  double sum = 0;
  for (const Particle& particle : particles) sum += std::invoke(value, particle);
  return sum / static_cast<double>(particles.size());
}

/// J/m^3, from the ambient temperature.
double mean_enthalpy(Simulation& simulation) {
  return mean_of(simulation, [&](const Particle& particle) {
    const Material& material =
        simulation.scene().materials.at(simulation.materials()[particle.material]);
    return material.density * (material.heat_capacity * (particle.temperature - ambient) -
                               particle.frozen * material.latent_heat);
  });
}

std::pair<float, float> range_of(Simulation& simulation, float Particle::*value) {
  const auto [least, most] = std::ranges::minmax(simulation.particles(), {}, value);
  return {least.*value, most.*value};
}

Particle nearest_to(Simulation& simulation, const glm::dvec3& point) {
  return std::ranges::min(simulation.particles(), {}, [&](const Particle& particle) {
    return glm::distance(particle.position, point);
  });
}

void expect_conservation(const Scene& scene, const BackendOptions& options) {
  Simulation simulation(scene, options);
  const double enthalpy = mean_enthalpy(simulation);
  const double dye = mean_of(simulation, &Particle::dye);
  const double frozen = mean_of(simulation, &Particle::frozen);
  simulation.advance_to(0.4);
  EXPECT_NEAR(mean_enthalpy(simulation), enthalpy, 1e-5 * 70 * 1e6);
  EXPECT_NEAR(mean_of(simulation, &Particle::dye), dye, 1e-5);
  EXPECT_LT(mean_of(simulation, &Particle::frozen), frozen - 0.005);
  const auto [coldest, hottest] = range_of(simulation, &Particle::temperature);
  EXPECT_GE(coldest, 280);
  EXPECT_LE(hottest, 350);
  const auto [palest, darkest] = range_of(simulation, &Particle::dye);
  EXPECT_GE(palest, 0);
  EXPECT_LT(darkest, 1);
}

using HeatOnExecutors = OnEveryExecutor;
INSTANTIATE_TEST_SUITE_P(Executors, HeatOnExecutors, testing::ValuesIn(executor_names()),
                         name_of_executor);

TEST_P(HeatOnExecutors, ConservesEnergyAndDye) {
  expect_conservation(hot_and_cold_dams(0), options());
  expect_conservation(hot_and_cold_dams(3), options());
}

TEST_P(HeatOnExecutors, RollsBackToTheSameBytes) {
  Scene scene = hot_and_cold_dams(0);
  scene.domain.temperature = 400;
  World world(executor(), scene);
  world.add(seed_particles(scene).particles, scene.fluids);
  world.refresh();
  const auto state = [&] { return world.fields.download(world.surveyed().count); };
  const FieldSnapshot before = state();
  // These take odd and even numbers of turns.
  for (const double dt : {0.005, 0.02, 0.03}) {
    world.begin_step({.dt = static_cast<float>(dt)}, {.dt = dt});
    world.advect();
    world.survey();
    ASSERT_FALSE(state() == before);
    world.roll_back();
    EXPECT_TRUE(state() == before);
  }
}

TEST_P(HeatOnExecutors, ComesFromASolidThatHasATemperature) {
  Scene scene = still_block();
  scene.domain.temperature = ambient;
  scene.domain.bottom.wall.type = scene.domain.top.wall.type = WallType::open;
  scene.solids = {{.name = "heater", .shape = box({-2, -4, 0}, {2, 16, 0})}};
  scene.solids[0].wall.temperature = ambient + 50;
  scene.probes = {{"middle", ProbeKind::temperature, glm::dvec3(7, 4, 0) * spacing},
                  {"dry", ProbeKind::temperature, glm::dvec3(4, 11.5, 0) * spacing}};
  Simulation simulation(scene, options());
  simulation.advance_to(8);
  for (const Particle& particle : simulation.particles()) {
    const double share = (12 - particle.position.x / spacing) / 10;
    ASSERT_NEAR(particle.temperature, ambient + 50 * share, 1);
  }
  EXPECT_NEAR(simulation.probes()[0], ambient + 25, 0.5);
  EXPECT_EQ(simulation.probes()[1], ambient);
}

TEST(Heat, ConservesEnergyAndDyeWithEverySolver) {
  for (const SolverCase& solver : solver_cases()) {
    SCOPED_TRACE(solver.name);
    Scene scene = hot_and_cold_dams(0);
    scene.solver = solver.settings;
    expect_conservation(scene, backend());
  }
}

TEST(Heat, StaysWithinItsBoundsWhateverTheConstants) {
  std::mt19937 random(6);
  const auto between = [&](double low, double high) {
    return low * std::pow(high / low, std::uniform_real_distribution()(random));
  };
  for (const KernelDescription& kernel : kernel_catalogue) {
    SCOPED_TRACE(kernel.name);
    Scene scene = hot_and_cold_dams(0);
    scene.solver.kernel = kernel.value;
    scene.domain.bottom.wall.temperature = 360;
    scene.domain.left.wall.temperature = 270;
    for (const char* name : {"water", "paraffin"}) {
      scene.materials[name].conductivity = between(10, 1000);
      scene.materials[name].heat_capacity = between(20, 2000);
    }
    Simulation simulation(scene, backend());
    while (simulation.statistics().time < 0.2) {
      simulation.step();
      const auto [coldest, hottest] = range_of(simulation, &Particle::temperature);
      ASSERT_GE(coldest, 270 - 1e-3);
      ASSERT_LE(hottest, 360 + 1e-3);
    }
  }
}

TEST(Heat, CrossesTwoMaterialsAsResistorsInSeries) {
  Scene scene = still_block();
  scene.materials["lagging"] = {.conductivity = 100, .heat_capacity = 100};
  scene.fluids = {{"water", box({0, 0, 0}, {6, 8, 0})}, {"lagging", box({6, 0, 0}, {12, 8, 0})}};
  scene.domain.left.wall.temperature = 400;
  scene.domain.right.wall.temperature = 290;
  Simulation simulation(scene, backend());
  simulation.advance_to(15);
  for (const Particle& particle : simulation.particles()) {
    const double x = particle.position.x / spacing / 6;
    ASSERT_NEAR(particle.temperature, x < 1 ? 400 - 10 * x : 290 + 100 * (2 - x), 1);
  }
}

TEST(Heat, AddsUpGainsThatAreTooSmallForAFloat) {
  const auto warming = [](double difference) {
    Scene scene = still_block();
    scene.solver.time_step = 2e-5;
    scene.domain.left.wall.temperature = ambient + difference;
    Simulation simulation(scene, backend());
    simulation.advance_to(0.02);
    return (nearest_to(simulation, {0, 4 * spacing, 0}).temperature - ambient) / difference;
  };
  // Each step adds 4 microkelvin, and a float has steps of 30.
  EXPECT_NEAR(warming(0.01) / warming(100), 1, 0.02);
}

TEST(Heat, DoesNotShortenTheStepForAGoodConductor) {
  Scene scene = water_in_tank({12, 8, 0}, {12, 12, 0}, spacing);
  Simulation plain(scene, backend());
  scene.materials["water"].conductivity = 1000;
  scene.materials["water"].heat_capacity = 20;
  scene.domain.bottom.wall.temperature = 300;
  Simulation conducting(scene, backend());
  plain.advance_to(0.3);
  conducting.advance_to(0.3);
  EXPECT_LE(conducting.statistics().steps, plain.statistics().steps + 2);
  EXPECT_GT(range_of(conducting, &Particle::temperature).first, 299.5);
}

TEST(Heat, LiftsWarmFluidWithEverySolver) {
  for (const SolverCase& solver : solver_cases()) {
    for (const double tank_height : {16, 20}) {
      SCOPED_TRACE(solver.name + (tank_height == 16 ? ", sealed" : ", open"));
      Scene scene = water_in_tank({6, 16, 0}, {12, tank_height, 0}, spacing);
      scene.solver = solver.settings;
      scene.materials["water"] = {.expansion = 2e-3};
      scene.fluids.push_back({.shape = box({6, 0, 0}, {12, 16, 0}), .temperature = ambient + 50});
      Simulation simulation(scene, backend());
      const auto warm_height = [&] {
        return 2 * mean_of(simulation, [](const Particle& particle) {
                 return particle.temperature > ambient + 25 ? particle.position.y / spacing : 0;
               });
      };
      // It starts at 8, and would be at 12 in perfect layers.
      while (warm_height() < 10.5 && simulation.statistics().time < 3) {
        simulation.advance_to(simulation.statistics().time + 0.05);
      }
      EXPECT_GT(warm_height(), 10.5);
    }
  }
}

TEST(Heat, CostsNothingUntilItIsNeeded) {
  Scene scene = still_block();
  scene.domain.temperature = scene.fluids[0].temperature = scene.temperature = 300;
  Simulation simulation(scene, backend());
  simulation.advance_to(0.1);
  EXPECT_FALSE(simulation.statistics().has_heat);
  EXPECT_FALSE(simulation.statistics().has_dye);
  EXPECT_EQ(range_of(simulation, &Particle::temperature), std::pair(300.0F, 300.0F));

  scene.domain.left.wall.temperature = 340;
  simulation.reconfigure(scene);
  EXPECT_TRUE(simulation.statistics().has_heat);
  EXPECT_EQ(range_of(simulation, &Particle::temperature), std::pair(300.0F, 300.0F));
  simulation.advance_to(0.3);
  EXPECT_GT(nearest_to(simulation, {0, 4 * spacing, 0}).temperature, 320);
  EXPECT_FALSE(simulation.statistics().has_dye);
}

TEST(Heat, SwitchesOnForPouredAndEmittedFluid) {
  for (const bool emitted : {false, true}) {
    Scene scene = water_in_tank({12, 4, 0}, {12, 20, 0}, spacing);
    Simulation simulation(scene, backend());
    simulation.advance_to(0.05);
    if (emitted) {
      scene.emitters = {{.name = "tap",
                         .at = glm::dvec3(6, 16, 0) * spacing,
                         .radius = 2 * spacing,
                         .speed = 1,
                         .temperature = 330,
                         .dye = 0.5}};
      simulation.reconfigure(scene);
    } else {
      simulation.add_fluid({.shape = box({4, 12, 0}, {8, 16, 0}), .temperature = 330, .dye = 0.5});
    }
    simulation.advance_to(0.1);
    ASSERT_GT(simulation.statistics().particles, 48);
    for (const Particle& particle : simulation.particles()) {
      ASSERT_NEAR(particle.temperature, particle.id < 48 ? ambient : 330, 0.01);
      ASSERT_NEAR(particle.dye, particle.id < 48 ? 0 : 0.5, 1e-4);
    }
  }
}

TEST(Heat, KeepsTemperaturesWhenConstantsChange) {
  Scene scene = still_block();
  scene.domain.left.wall.temperature = 340;
  Simulation simulation(scene, backend());
  simulation.advance_to(0.5);
  const std::vector<Particle> before = simulation.particles();
  scene.domain.left.wall.temperature.reset();
  scene.material() = {
      .conductivity = 1e-3, .heat_capacity = 4000, .melting_point = 310, .latent_heat = 3e5};
  simulation.reconfigure(scene);
  simulation.advance_to(0.6);
  for (const Particle& particle : simulation.particles()) {
    ASSERT_NEAR(particle.temperature, before[particle.id].temperature, 1e-3);
    ASSERT_EQ(particle.frozen, particle.temperature < 310 ? 1 : 0);
  }
}

TEST(Heat, GivesTheSameBytesWithAnyNumberOfThreads) {
  Scene scene = hot_and_cold_dams(8);
  scene.domain.bottom.wall.temperature = 400;
  const auto run = [&](int threads) {
    BackendOptions options = backend();
    options.threads = threads;
    Simulation simulation(scene, options);
    simulation.advance_to(0.1);
    return simulation.particles();
  };
  const std::vector<Particle> one = run(1);
  const std::vector<Particle> three = run(3);
  EXPECT_TRUE(same_bytes(one, three));
  for (float Particle::*value : {&Particle::temperature, &Particle::frozen, &Particle::dye}) {
    EXPECT_TRUE(std::ranges::equal(one, three, {}, value, value));
  }
}

TEST(Dye, SpreadsAtItsDiffusivityWhetherItSkipsStepsOrTakesTurns) {
  for (const double time_step : {1e-6, 0.5}) {
    Scene scene = still_block();
    scene.dye_diffusivity = 1e-4;
    scene.solver.time_step = time_step;
    scene.domain.periodic = {false, true, false};
    scene.fluids = {{.shape = box({0, 0, 0}, {1, 12, 0}), .dye = 1},
                    {.shape = box({1, 0, 0}, {12, 12, 0})}};
    Simulation simulation(scene, backend());
    const auto variance = [&] {
      return 12 * mean_of(simulation, [](const Particle& particle) {
               return particle.dye * square(particle.position.x);
             });
    };
    const double before = variance();
    const double time = std::min(500 * time_step, 2.0);
    simulation.advance_to(time);
    EXPECT_NEAR((variance() - before) / (2 * scene.dye_diffusivity * time), 1, 0.03);
  }
}

/// Holds a tool in the middle of a pool for a second, or for as many steps as a slow second has.
Simulation pool_after(Tool tool, double scale, double melting_point) {
  Scene scene = water_in_tank({16, 10, 0}, {16, 14, 0}, scale);
  scene.material() = {.melting_point = melting_point, .latent_heat = 334e3};
  Simulation simulation(scene, backend());
  simulation.apply_tool({tool, glm::dvec3(8, 5, 0) * scale, 3 * scale});
  while (simulation.statistics().time < 1 && simulation.statistics().steps < 60) simulation.step(1);
  return simulation;
}

TEST(HeatTools, MeltFreezeAndDyeWithinASecondAtAnyScale) {
  for (const double scale : {1e-3, 0.02, 2.0}) {
    SCOPED_TRACE(scale);
    const glm::dvec3 middle = glm::dvec3(8, 5, 0) * scale;
    Simulation wax = pool_after(Tool::heat, scale, 330);
    EXPECT_EQ(nearest_to(wax, middle).frozen, 0);
    EXPECT_EQ(nearest_to(wax, {0, 0, 0}).frozen, 1);
    EXPECT_LE(range_of(wax, &Particle::temperature).second, 360);

    Simulation water = pool_after(Tool::cool, scale, 273.15);
    EXPECT_EQ(nearest_to(water, middle).frozen, 1);
    EXPECT_NEAR(nearest_to(water, {0, 0, 0}).temperature, ambient, 0.01);
    EXPECT_GE(range_of(water, &Particle::temperature).first, 243);

    Simulation dyed = pool_after(Tool::dye, scale, 273.15);
    EXPECT_GT(nearest_to(dyed, middle).dye, 0.85);
    EXPECT_LT(nearest_to(dyed, {0, 0, 0}).dye, 1e-6);
    EXPECT_FALSE(dyed.statistics().has_heat);
  }
}

TEST(HeatTools, DoNotShortenTheStep) {
  Scene scene = water_in_tank({16, 10, 0}, {16, 14, 0}, spacing);
  scene.material().expansion = 0;  // buoyancy would change the flow, and with it the step
  Simulation untouched(scene, backend());
  untouched.advance_to(0.3);
  for (const Tool tool : {Tool::heat, Tool::dye}) {
    Simulation simulation(scene, backend());
    for (int stroke = 1; stroke <= 2; ++stroke) {
      simulation.apply_tool({tool, glm::dvec3(5 * stroke, 5, 0) * spacing, 4 * spacing});
      simulation.advance_to(0.15 * stroke);
    }
    EXPECT_LE(simulation.statistics().steps, untouched.statistics().steps + 2);
  }
}

}  // namespace
}  // namespace slosh::test
