#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <random>

#include "scene/choices.hpp"
#include "support/backends.hpp"
#include "support/scenes.hpp"

namespace slosh::test {
namespace {

constexpr double dx = 0.025;
constexpr double depth = 12 * dx;  // of each layer

void add_light_material(Scene& scene, double ratio) {
  scene.materials["light"] = {.density = 1000 / ratio, .viscosity = 0.001 / ratio};
}

/// A light layer on water, in 2-D. Sizes are in spacings, and a height of 24 seals the tank.
Scene layers(double ratio, double width = 12, double height = 40) {
  Scene scene = water_in_tank({width, 12, 0}, {width, height, 0});
  add_light_material(scene, ratio);
  scene.fluids.push_back({"light", Box{{0, depth, 0}, {width * dx, 2 * depth, 0}}});
  return scene;
}

std::vector<Particle> particles_of(Simulation& simulation, const std::string& material) {
  std::vector<Particle> particles = simulation.particles();
  std::erase_if(particles, [&](const Particle& particle) {
    return simulation.materials().at(particle.material) != material;
  });
  return particles;
}

double height_of(Simulation& simulation, const std::string& material) {
  const std::vector<Particle> particles = particles_of(simulation, material);
  double sum = 0;
  for (const Particle& particle : particles) sum += particle.position.y;
  return sum / static_cast<double>(particles.size());
}

/// From the `count` light particles that are nearest to water, the mean distance to it in spacings.
double distance_across(Simulation& simulation, std::size_t count) {
  const std::vector<Particle> water = particles_of(simulation, "water");
  std::vector<double> distances;
  for (const Particle& light : particles_of(simulation, "light")) {
    double& nearest = distances.emplace_back(INFINITY);
    for (const Particle& other : water) {
      nearest = std::min(nearest, glm::distance(light.position, other.position));
    }
  }
  std::ranges::sort(distances);
  double sum = 0;
  for (std::size_t k = 0; k < count; ++k) sum += distances.at(k);
  return sum / static_cast<double>(count) / dx;
}

void expect_layered(Simulation& simulation, double tolerance = 0.02 * depth) {
  EXPECT_NEAR(height_of(simulation, "water"), 0.5 * depth, tolerance);
  EXPECT_NEAR(height_of(simulation, "light"), 1.5 * depth, 2 * tolerance);
}

/// A bubble of radius 4, 8 above the floor of a tank that is 20 by 32 and full.
Scene bubble_in_sealed_tank(double ratio) {
  Scene scene = water_in_tank({20, 32, 0}, {20, 32, 0});
  add_light_material(scene, ratio);
  scene.fluids.push_back({"light", Sphere{{10 * dx, 8 * dx, 0}, 4 * dx}});
  return scene;
}

class Mixtures : public testing::TestWithParam<SolverCase> {
 protected:
  static Simulation start(Scene scene) {
    scene.solver = GetParam().settings;
    return Simulation(scene, backend());
  }
};
INSTANTIATE_TEST_SUITE_P(Solvers, Mixtures, testing::ValuesIn(solver_cases()),
                         testing::PrintToStringParamName());

TEST_P(Mixtures, StayLayeredAndCalmAtARatioOf1000) {
  for (const double height : {40, 24}) {
    SCOPED_TRACE(height);
    Simulation simulation = start(layers(1000, 12, height));
    simulation.advance_to(1.5);
    expect_layered(simulation);
    const double mass = 1000 * depth * depth;
    EXPECT_LT(std::sqrt(2 * simulation.diagnostics().kinetic_energy / mass),
              0.05 * std::sqrt(g * depth));
  }
}

TEST_P(Mixtures, LeaveNoGapAtTheInterface) {
  for (const auto& [ratio, height] :
       {std::pair(1.1, 40), std::pair(10.0, 40), std::pair(2.0, 24)}) {
    Simulation simulation = start(layers(ratio, 12, height));
    simulation.advance_to(1);
    EXPECT_NEAR(distance_across(simulation, 10), 1, 0.15) << ratio;
  }
  Simulation simulation = start(bubble_in_sealed_tank(1000));
  simulation.advance_to(0.1);
  EXPECT_NEAR(distance_across(simulation, 22), 1, 0.15);
}

TEST_P(Mixtures, KeepTheirMomentumInACollision) {
  // At 1000, light particles borrow inertia while they are under pressure.
  for (const auto& [ratio, tolerance] : {std::pair(5.0, 1e-4), std::pair(1000.0, 5e-3)}) {
    Scene scene = water_in_tank({1, 1, 0}, {80, 60, 0});
    scene.gravity = {0, 0, 0};
    add_light_material(scene, ratio);
    scene.fluids = {{.shape = Sphere{{0.6, 0.75, 0}, 0.15}, .velocity = {1, 0, 0}},
                    {"light", Sphere{{0.95, 0.8, 0}, 0.15}}};
    Simulation simulation = start(scene);
    const glm::dvec3 before = simulation.diagnostics().momentum;
    simulation.advance_to(0.25);
    double light_speed = 0;
    for (const Particle& particle : particles_of(simulation, "light")) {
      light_speed = std::max(light_speed, double{particle.velocity.x});
    }
    EXPECT_GT(light_speed, 0.5) << ratio;
    EXPECT_LT(glm::distance(simulation.diagnostics().momentum, before), tolerance * before.x)
        << ratio;
  }
}

TEST_P(Mixtures, LetABubbleRiseInASealedTankWhateverTheRatio) {
  for (const double ratio : {1.02, 1000.0}) {
    Simulation simulation = start(bubble_in_sealed_tank(ratio));
    const double reduced_gravity = g * (1 - 1 / ratio);
    // Davies and Taylor's speed in 2-D is half of sqrt(g R), which takes it two radii.
    simulation.advance_to(4 * std::sqrt(4 * dx / reduced_gravity));
    EXPECT_NEAR(height_of(simulation, "light") / dx, 16, 3.5) << ratio;
    // Nor has the fluid shrunk.
    const std::vector<Particle> particles = simulation.particles();
    double sum = 0;
    for (const Particle& particle : particles) sum += particle.position.y;
    EXPECT_NEAR(sum / static_cast<double>(particles.size()) / dx, 16, 0.4) << ratio;
  }
}

TEST_P(Mixtures, FloatABodyBetweenTheLayers) {
  Scene scene = layers(2, 24);
  scene.solids = {{.name = "disc", .shape = Sphere{{0.303, 1.4 * depth, 0}, 0.1}, .density = 750}};
  Simulation simulation = start(scene);
  simulation.advance_to(2);
  double height = 0;
  for (int k = 1; k <= 20; ++k) {
    simulation.advance_to(2 + 0.075 * k);
    height += simulation.solids()[0].centre.y / 20;
  }
  // Half of it is in the water, which rises by as much.
  EXPECT_NEAR(height, depth + 0.0157 / 0.6, dx);
}

TEST(Mixture, SumsEnergyAndMomentumByMass) {
  std::mt19937 random(6);
  std::uniform_real_distribution<double> uniform(-1, 1);
  Scene scene = layers(7);
  for (Fluid& fluid : scene.fluids) fluid.velocity = {uniform(random), uniform(random), 0};
  Simulation simulation(scene, backend());
  simulation.advance_to(0.05);
  Diagnostics expected;
  double total = 0;
  for (const Particle& particle : simulation.particles()) {
    const double mass = (particle.material == 0 ? 1000.0 : 1000.0 / 7) * dx * dx;
    const glm::dvec3 velocity = particle.velocity;
    total += mass;
    expected.kinetic_energy += mass * glm::dot(velocity, velocity) / 2;
    expected.potential_energy += mass * g * particle.position.y;
    expected.momentum += mass * velocity;
    expected.centre_of_mass += mass * particle.position;
  }
  const Diagnostics actual = simulation.diagnostics();
  EXPECT_NEAR(actual.kinetic_energy / expected.kinetic_energy, 1, 1e-5);
  EXPECT_NEAR(actual.potential_energy / expected.potential_energy, 1, 1e-5);
  EXPECT_LT(glm::distance(actual.momentum, expected.momentum), 1e-4);
  EXPECT_LT(glm::distance(actual.centre_of_mass, expected.centre_of_mass / total), 1e-6);
}

TEST(Mixture, TakesASecondMaterialFromAnEmitterThatIsAddedMidRun) {
  Scene scene = water_in_tank({20, 12, 0}, {20, 40, 0});
  Simulation simulation(scene, backend());
  simulation.advance_to(0.2);
  scene.emitters = {{.name = "tap",
                     .material = "mercury",
                     .at = {0.25, 0.6, 0},
                     .radius = 0.05,
                     .speed = 1,
                     .stop = 0.6}};
  simulation.reconfigure(scene);
  simulation.advance_to(4);
  EXPECT_NEAR(static_cast<double>(particles_of(simulation, "mercury").size()), 64, 4);
  EXPECT_EQ(particles_of(simulation, "water").size(), 240);
  // 64 particles are 3.2 layers.
  EXPECT_LT(height_of(simulation, "mercury"), 2.2 * dx);
}

TEST(Mixture, StaysLayeredAsTheSolverIsSwitched) {
  Scene scene = layers(100);
  Simulation simulation(scene, backend());
  for (const SolverCase& solver : solver_cases()) {
    SCOPED_TRACE(solver.name);
    scene.solver = solver.settings;
    simulation.reconfigure(scene);
    simulation.advance_to(simulation.statistics().time + 0.4);
    expect_layered(simulation);
  }
}

TEST(Mixture, StaysLayeredUnderEveryWallModel) {
  for (const auto& model : choices(WallModel{})) {
    SCOPED_TRACE(model.name);
    Scene scene = layers(100, 24);
    scene.solver.wall_model = model.value;
    Simulation simulation(scene, backend());
    simulation.advance_to(1.5);
    expect_layered(simulation, 0.04 * depth);
  }
}

TEST(Mixture, OverturnsOnceTheUpperLayerIsMadeTheHeavier) {
  for (const double height : {40, 24}) {
    Scene scene = layers(2, 12, height);
    Simulation simulation(scene, backend());
    simulation.advance_to(0.5);
    scene.materials["light"].density = 4000;
    simulation.reconfigure(scene);
    simulation.advance_to(7);
    EXPECT_LT(height_of(simulation, "light"), 0.7 * depth) << height;
    EXPECT_GT(height_of(simulation, "water"), 1.3 * depth) << height;
  }
}

TEST(Mixture, ReportsTheWholePressureInASealedTank) {
  Simulation simulation(layers(2, 12, 24), backend());
  constexpr int samples = 20;
  double difference = 0;
  for (int k = 0; k < samples; ++k) {
    simulation.advance_to(1 + 0.05 * k);
    for (const Particle& particle : simulation.particles()) {
      difference += (particle.material == 0 ? 1.0 : -1.0) * particle.pressure / (144 * samples);
    }
  }
  // From the middle of one layer to that of the other.
  EXPECT_NEAR(difference / (750 * g * depth), 1, 0.05);
}

using MixturesAgree = OnEveryExecutor;
INSTANTIATE_TEST_SUITE_P(Executors, MixturesAgree, testing::ValuesIn(executor_names()),
                         name_of_executor);

TEST_P(MixturesAgree, WithEverySolverInTwoAndThreeDimensions) {
  for (const SolverCase& solver : solver_cases()) {
    for (const double width : {0, 6}) {
      Scene scene = water_in_tank({7, 9, width}, {14, 12, width});
      add_light_material(scene, 100);
      scene.fluids[0].velocity = {0.31, -0.2, 0};
      scene.fluids.push_back({"light", Box{{7 * dx, 0, 0}, glm::dvec3(12, 7, width) * dx}});
      scene.solver = solver.settings;
      scene.solver.time_step = 1e-3;
      scene.solver.iterations = 3;
      Simulation expected(scene, backend_named("cpu"));
      Simulation actual(scene, options());
      expected.advance_to(0.008);
      actual.advance_to(0.008);
      EXPECT_LT(largest_separation(expected, actual), 1e-3) << solver;
    }
  }
}

}  // namespace
}  // namespace slosh::test
