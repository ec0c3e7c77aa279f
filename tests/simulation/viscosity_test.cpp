#include <cmath>
#include <glm/geometric.hpp>
#include <map>
#include <numbers>
#include <numeric>
#include <vector>

#include "scene/parameters.hpp"
#include "support/backends.hpp"
#include "support/scenes.hpp"

namespace slosh::test {
namespace {

constexpr double width = 0.1;   // m
constexpr double drive = 0.05;  // m/s^2

/// Oil of 2 Pa s between two plates, pulled along them.
Scene channel(double particles_across, double depth, WallType walls) {
  const glm::dvec3 size{8, particles_across, depth};
  Scene scene = water_in_tank(size, size, width / particles_across);
  scene.domain.periodic = {true, false, depth > 0};
  scene.domain.walls = walls;
  scene.gravity = {drive, 0, 0};
  scene.material() = {.density = 800, .viscosity = 2};
  return scene;
}

void expect_poiseuille_flow(const Scene& scene) {
  constexpr double kinematic = 2.0 / 800;
  constexpr double peak = drive * width * width / (8 * kinematic);
  Simulation simulation(scene, backend());
  simulation.advance_to(0.7 * width * width / kinematic);
  std::map<int, std::vector<double>> errors_by_layer;
  for (const Particle& particle : simulation.particles()) {
    const double y = particle.position.y / width;
    errors_by_layer[static_cast<int>(particle.position.y / scene.spacing)].push_back(
        particle.velocity.x / peak - 4 * y * (1 - y));
  }
  for (const auto& [layer, errors] : errors_by_layer) {
    const double sum = std::accumulate(errors.begin(), errors.end(), 0.0);
    EXPECT_NEAR(sum / static_cast<double>(errors.size()), 0, 0.03) << "layer " << layer;
  }
}

class EitherViscosity : public testing::TestWithParam<ViscositySolver> {
 protected:
  static Scene chosen(Scene scene) {
    scene.solver.viscosity_solver = GetParam();
    return scene;
  }
};

INSTANTIATE_TEST_SUITE_P(All, EitherViscosity,
                         testing::Values(ViscositySolver::explicit_step,
                                         ViscositySolver::implicit_step),
                         [](const testing::TestParamInfo<ViscositySolver>& solver) {
                           return solver.param == ViscositySolver::explicit_step ? "explicit"
                                                                                 : "implicit";
                         });

TEST_P(EitherViscosity, GivesPoiseuilleFlowAtTwoResolutions) {
  expect_poiseuille_flow(chosen(channel(12, 0, WallType::no_slip)));
  expect_poiseuille_flow(chosen(channel(24, 0, WallType::no_slip)));
  expect_poiseuille_flow(chosen(channel(12, 6, WallType::no_slip)));
}

TEST_P(EitherViscosity, IsTheSameWithEveryKernel) {
  for (const KernelDescription& kernel : kernel_catalogue) {
    SCOPED_TRACE(kernel.name);
    Scene scene = chosen(channel(20, 0, WallType::no_slip));
    scene.solver.kernel = kernel.value;
    // The lower half flows the same on its own, and has room to swell as the layers slide.
    std::get<Box>(scene.fluids[0].shape).max.y = width / 2;
    scene.gravity.y = -drive;
    expect_poiseuille_flow(scene);
  }
}

TEST_P(EitherViscosity, DoesNotBrakeFluidAlongFreeSlipWalls) {
  Simulation simulation(chosen(channel(12, 0, WallType::free_slip)), backend());
  simulation.advance_to(1);
  for (const Particle& particle : simulation.particles()) {
    ASSERT_NEAR(particle.velocity.x, drive, 1e-3 * drive);
  }
}

TEST_P(EitherViscosity, CarriesOneStressThroughTwoLayers) {
  constexpr double lid = 0.02;  // m/s
  Scene scene = chosen(channel(16, 0, WallType::no_slip));
  scene.gravity = {0, 0, 0};
  scene.domain.top.wall.sliding.x = lid;
  scene.materials["thin"] = {.density = 400, .viscosity = 0.5};
  scene.fluids.push_back({.material = "thin", .shape = scene.fluids[0].shape});
  std::get<Box>(scene.fluids[0].shape).max.y = std::get<Box>(scene.fluids[1].shape).min.y =
      width / 2;
  Simulation simulation(scene, backend());
  simulation.advance_to(4);
  // The thin half takes four fifths of the shear.
  const auto exact = [](double y) { return y < 0.5 ? 0.4 * y : 1.6 * y - 0.6; };
  double error = 0;
  const std::vector<Particle> particles = simulation.particles();
  for (const Particle& particle : particles) {
    error += square(particle.velocity.x / lid - exact(particle.position.y / width));
  }
  EXPECT_LT(std::sqrt(error / static_cast<double>(particles.size())), 0.02);
}

TEST_P(EitherViscosity, GivesTheTankAndSolidsTheForceThatDrivesTheFlow) {
  Scene scene = chosen(channel(12, 0, WallType::no_slip));
  scene.domain.bounds.min.y = -2 * scene.spacing;
  scene.solids = {{.name = "floor", .shape = Box{{-1, -1, 0}, {1, 0, 0}}}};
  scene.probes = {{.name = "lid", .kind = ProbeKind::force, .solid = "domain"}};
  Simulation simulation(scene, backend());
  simulation.advance_to(4);
  const double half = 800 * drive * width * 8 * scene.spacing / 2;
  EXPECT_NEAR(simulation.tank().force.x / half, 1, 0.05);
  EXPECT_NEAR(simulation.solids()[0].force.x / half, 1, 0.05);
}

TEST(Viscosity, IsTheSameWithEverySolver) {
  for (const SolverCase& solver : solver_cases()) {
    SCOPED_TRACE(solver.name);
    Scene scene = channel(12, 0, WallType::no_slip);
    scene.solver = solver.settings;
    scene.solver.viscosity_solver = ViscositySolver::implicit_step;
    expect_poiseuille_flow(scene);
  }
}

TEST(Viscosity, HoldsBackAPartlyRoughWallEquallyEitherWay) {
  std::vector<double> momenta;
  for (const ViscositySolver solver :
       {ViscositySolver::explicit_step, ViscositySolver::implicit_step}) {
    Scene scene = channel(12, 0, WallType::no_slip);
    scene.domain.roughness = 0.3;
    scene.solver.viscosity_solver = solver;
    Simulation simulation(scene, backend());
    simulation.advance_to(6);
    momenta.push_back(simulation.diagnostics().momentum.x);
  }
  EXPECT_NEAR(momenta[1] / momenta[0], 1, 0.03);
}

TEST(Viscosity, FollowsTheTemperature) {
  Scene scene = channel(12, 0, WallType::no_slip);
  scene.material().viscosity *= std::exp(1.0);
  scene.material().thinning = 0.05;
  scene.temperature += 20;
  expect_poiseuille_flow(scene);
}

/// A square of 0.3 m on the floor of a tank.
Scene block(double particles_across, double viscosity) {
  const double n = particles_across;
  Scene scene = water_in_tank({n, n, 0}, {3 * n, 2 * n, 0}, 0.3 / n);
  scene.material().viscosity = viscosity;
  scene.domain.walls = WallType::no_slip;
  return scene;
}

double sag(Simulation& simulation, double until) {
  const double before = simulation.diagnostics().centre_of_mass.y;
  simulation.advance_to(until);
  return 1 - simulation.diagnostics().centre_of_mass.y / before;
}

TEST(Viscosity, IsStableAtItsMaximumAndTheSameAtTwoResolutions) {
  for (const SolverCase& solver : solver_cases()) {
    SCOPED_TRACE(solver.name);
    std::vector<double> sags;
    for (const double across : {12, 24}) {
      Scene scene = block(across, parameters::viscosity.range.max);
      scene.solver = solver.settings;
      Simulation simulation(scene, backend());
      sags.push_back(sag(simulation, 0.3));
      EXPECT_LT(simulation.statistics().max_speed, 0.4);
      EXPECT_EQ(simulation.statistics().retried_steps, 0);
    }
    EXPECT_NEAR(sags[1] / sags[0], 1, 0.1);
  }
}

TEST(Viscosity, LetsAVeryThickBlockSagAsStokesSays) {
  for (const SolverMethod method :
       {SolverMethod::dfsph, SolverMethod::iisph, SolverMethod::pcisph, SolverMethod::wcsph}) {
    // A step spreads momentum over more than the block's height.
    Scene scene = water_in_tank({10, 20, 0}, {30, 30, 0}, 0.001);
    scene.solver.method = method;
    scene.material() = {.viscosity = 1000};
    Simulation simulation(scene, backend());
    // On smooth walls, each layer spreads under the weight above it, against four times the
    // viscosity.
    EXPECT_NEAR(sag(simulation, 0.5) / (0.5 * g * 0.02 / 6), 1, 0.2);
  }
}

TEST(Viscosity, IsSolvedForOnlyWhileThatIsCheaper) {
  Simulation simulation(block(12, 0.001), backend());
  Scene scene = simulation.scene();
  for (const double viscosity : {0.001, 1000.0, 1.0, 500.0}) {
    scene.material().viscosity = viscosity;
    simulation.reconfigure(scene);
    const std::uint64_t steps = simulation.statistics().steps;
    simulation.advance_to(simulation.statistics().time + 0.1);
    EXPECT_EQ(simulation.statistics().viscosity_iterations > 0, viscosity > 100);
    EXPECT_LT(simulation.statistics().steps - steps, 50);
  }
}

TEST(Viscosity, LetsAYieldStressHoldAHeap) {
  Scene scene = block(12, 10);
  scene.material().yield_stress = 3000;
  Simulation firm(scene, backend());
  EXPECT_LT(sag(firm, 2), 0.02);
  scene.material().yield_stress = 200;
  Simulation soft(scene, backend());
  EXPECT_GT(sag(soft, 2), 0.3);
  EXPECT_LT(std::abs(sag(soft, 4)), 0.03);
}

TEST(FrozenMatter, KeepsItsShapeAndSticksToSmoothWalls) {
  for (const SolverCase& solver : solver_cases()) {
    SCOPED_TRACE(solver.name);
    Scene scene = water_in_tank({16, 6, 0}, {30, 30, 0});
    scene.solver = solver.settings;
    Box& ledge = std::get<Box>(scene.fluids[0].shape);
    ledge.min.y += 0.4;
    ledge.max.y += 0.4;
    scene.material().melting_point = scene.temperature + 10;
    Simulation simulation(scene, backend());
    EXPECT_LT(std::abs(sag(simulation, 1)), 0.02);
  }
}

TEST(FrozenMatter, FallsWhenItsWallIsGone) {
  Scene scene = water_in_tank({1, 1, 0}, {40, 400, 0});
  scene.fluids = {{.shape = Box{{0.25, 9.5, 0}, {0.75, 10, 0}}}};
  scene.material().melting_point = scene.temperature + 10;
  Simulation simulation(scene, backend());
  EXPECT_LT(std::abs(sag(simulation, 0.5)), 1e-3);
  scene.domain.top.wall.type = WallType::open;
  simulation.reconfigure(scene);
  simulation.advance_to(1);
  EXPECT_NEAR(simulation.diagnostics().momentum.y / (250 * g * 0.5), -1, 0.1);
}

TEST(FrozenMatter, FallsAndSpinsFreely) {
  Scene scene = water_in_tank({1, 1, 1}, {30, 60, 30});
  scene.fluids = {{.shape = Box{{0.3, 1.2, 0.3}, {0.5, 1.35, 0.4}}, .spin = {0, 0, 300}}};
  scene.material().melting_point = scene.temperature + 10;
  Simulation simulation(scene, backend());
  const double spin_energy = simulation.diagnostics().kinetic_energy;
  simulation.advance_to(0.4);
  const Diagnostics after = simulation.diagnostics();
  const double mass = 1000 * 0.2 * 0.15 * 0.1;
  EXPECT_NEAR(after.momentum.y / (mass * g * 0.4), -1, 0.005);
  const double fall_energy = glm::dot(after.momentum, after.momentum) / (2 * mass);
  EXPECT_NEAR((after.kinetic_energy - fall_energy) / spin_energy, 1, 0.05);
}

TEST(FrozenMatter, DoesNotSwellAsItSpins) {
  Scene scene = water_in_tank({1, 1, 0}, {60, 60, 0});
  scene.gravity = {0, 0, 0};
  scene.fluids = {{.shape = Box{{0.5, 0.6, 0}, {1, 0.9, 0}}, .spin = {0, 0, 360}}};
  scene.material().melting_point = scene.temperature + 10;
  Simulation simulation(scene, backend());
  const auto diagonal = [&] {
    const std::vector<Particle> particles = simulation.particles();
    return glm::distance(particles.front().position, particles.back().position);
  };
  const double before = diagonal();
  simulation.advance_to(5);
  EXPECT_NEAR(diagonal() / before, 1, 0.02);
}

TEST(Viscosity, SharesMomentumWithAFreeSolid) {
  for (const double density : {2000.0, 8000.0}) {
    Scene scene = water_in_tank({1, 1, 0}, {60, 60, 0});
    scene.gravity = {0, 0, 0};
    scene.fluids = {{.shape = Sphere{{0.75, 0.75, 0}, 0.3}}};
    scene.material().viscosity = 1000;
    scene.solids = {{.name = "disc",
                     .shape = Sphere{{0.75, 0.75, 0}, 0.1},
                     .density = density,
                     .velocity = {0.3, 0, 0},
                     .spin = {0, 0, 90},
                     .wall = {.roughness = 1}}};
    Simulation simulation(scene, backend());
    simulation.advance_to(0.5);
    const double mass = density * std::numbers::pi * 0.01;
    const double fluid =
        1000 * square(scene.spacing) * static_cast<double>(simulation.statistics().particles);
    const double speed = simulation.solids()[0].velocity.x;
    EXPECT_NEAR((mass * speed + simulation.diagnostics().momentum.x) / (mass * 0.3), 1, 0.02);
    EXPECT_NEAR(speed * (mass + fluid) / (mass * 0.3), 1, 0.03);
    const double inertia = mass * 0.01 / 2;
    EXPECT_NEAR(
        simulation.solids()[0].spin.z * (inertia + fluid * 0.05) / (inertia * std::numbers::pi / 2),
        1, 0.1);
  }
}

TEST(Viscosity, LetsACylinderSinkBetweenWallsAsFaxenSays) {
  Scene scene = water_in_tank({40, 50, 0}, {40, 60, 0}, 0.005);
  scene.domain.walls = WallType::no_slip;
  scene.material() = {.density = 1400, .viscosity = 100};
  scene.solids = {{.name = "rod", .shape = Sphere{{0.1, 0.15, 0}, 0.025}, .density = 2800}};
  Simulation simulation(scene, backend());
  simulation.advance_to(0.3);
  const double before = simulation.solids()[0].centre.y;
  simulation.advance_to(0.6);
  // For a rod that is a quarter as wide as the channel.
  const double speed = 0.572 * 1400 * g * square(0.025) / (4 * 100);
  EXPECT_NEAR((before - simulation.solids()[0].centre.y) / (0.3 * speed), 1, 0.2);
}

TEST(Smoothing, CalmsASplashAndConservesMomentum) {
  for (const SolverCase& solver : solver_cases()) {
    SCOPED_TRACE(solver.name);
    const auto energy_after = [&](double alpha, double epsilon) {
      Scene scene = water_in_tank({20, 8, 0}, {20, 30, 0});
      scene.domain.periodic = {true, false, false};
      scene.fluids.push_back({.shape = Sphere{{0.25, 0.4, 0}, 0.1}, .velocity = {1, -1, 0}});
      scene.solver = solver.settings;
      scene.solver.artificial_viscosity = alpha;
      scene.solver.xsph = epsilon;
      Simulation simulation(scene, backend());
      const double momentum = simulation.diagnostics().momentum.x;
      simulation.advance_to(0.4);
      EXPECT_NEAR(simulation.diagnostics().momentum.x / momentum, 1, 1e-3);
      return mechanical_energy(simulation);
    };
    const double plain = energy_after(0, 0);
    EXPECT_LT(energy_after(1, 0), 0.99 * plain);
    EXPECT_LT(energy_after(0, 1), 0.99 * plain);
    EXPECT_LT(energy_after(1, 1), 0.99 * plain);
  }
}

class ThickFluid : public OnEveryExecutor {};
INSTANTIATE_TEST_SUITE_P(All, ThickFluid, testing::ValuesIn(executor_names()), name_of_executor);

TEST_P(ThickFluid, FlowsTheSameOnEveryExecutor) {
  for (const double depth : {0, 5}) {
    Scene scene = water_in_tank({8, 8, depth}, {16, 16, depth});
    scene.material() = {.viscosity = 100, .flow_index = 0.5, .yield_stress = 50};
    scene.domain.walls = WallType::no_slip;
    scene.solver.time_step = 0.004;
    scene.solver.xsph = scene.solver.artificial_viscosity = 0.1;
    scene.solids = {
        {.name = "ball", .shape = Sphere{{0.1, 0.2, depth * 0.0125}, 0.04}, .density = 2000}};
    scene.probes = {{.name = "load", .kind = ProbeKind::force, .solid = "domain"}};
    Simulation usual(scene, backend());
    Simulation other(scene, options());
    usual.advance_to(0.06);
    other.advance_to(0.06);
    EXPECT_GT(other.statistics().viscosity_iterations, 0);
    EXPECT_LT(largest_separation(usual, other), 0.05);
  }
}

TEST(Viscosity, HasAFloorThatFollowsTheSpacing) {
  for (const double layers : {10, 40}) {
    const double spacing = 0.5 / layers;
    const Scene scene = water_in_tank({10, layers, 0}, {10, 50, 0}, spacing);
    const double expected = 1000 * scene.solver.damping * spacing * std::sqrt(g * 0.5);
    EXPECT_NEAR(Simulation(scene, backend()).statistics().numerical_viscosity / expected, 1, 1e-3);
  }
}

}  // namespace
}  // namespace slosh::test
