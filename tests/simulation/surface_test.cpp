#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "support/backends.hpp"
#include "support/meshes.hpp"
#include "support/scenes.hpp"

namespace slosh::test {
namespace {

/// With a spacing of 1 m, so that lengths are in spacings and the volume is the particle count.
Scene in_space(const Shape& shape, int dimensions = 3, double size = 60) {
  Scene scene = water_in_tank({1, 1, 1}, {size, size, dimensions == 3 ? size : 0}, 1);
  scene.fluids[0].shape = shape;
  scene.gravity = {0, 0, 0};
  return scene;
}

TestMesh mesh_of(Simulation& simulation, const SurfaceSettings& settings = {}) {
  const auto frame = simulation.capture({.mesh = true, .surface = settings});
  TestMesh mesh = TestMesh::of(*frame);
  EXPECT_TRUE(mesh.is_closed());
  return mesh;
}

double share_of_fluid(const TestMesh& mesh, const Simulation& simulation) {
  return mesh.volume() / std::pow(simulation.scene().spacing, 3) /
         static_cast<double>(simulation.statistics().particles);
}

double share_facing_against_normals(const TestMesh& mesh) {
  double against = 0;
  double all = 0;
  for (const Triangle& triangle : mesh.triangles) {
    const auto corner = [&](int k) { return mesh.vertices[triangle[k]]; };
    const glm::vec3 area = glm::cross(corner(1).position - corner(0).position,
                                      corner(2).position - corner(0).position);
    all += glm::length(area);
    if (glm::dot(area, corner(0).normal + corner(1).normal + corner(2).normal) < 0) {
      against += glm::length(area);
    }
  }
  return against / all;
}

using Surface = OnEveryExecutor;

TEST_P(Surface, OfABallHasItsVolumeAndRadialNormals) {
  for (const int dimensions : {2, 3}) {
    Simulation simulation(in_space(Sphere{{30, 30, dimensions == 3 ? 30 : 0}, 8}, dimensions),
                          options());
    const TestMesh mesh = mesh_of(simulation);
    EXPECT_EQ(mesh.pieces(), 1U);
    EXPECT_NEAR(share_of_fluid(mesh, simulation), 1, 0.03);
    for (const SurfaceVertex& vertex : mesh.vertices) {
      if (dimensions == 2) break;
      ASSERT_GT(glm::dot(vertex.normal, glm::normalize(vertex.position)), 0.95);
    }
  }
}

TEST_P(Surface, OfNoParticleIsEmptyAndOfOneIsADrop) {
  Scene scene = in_space(Box{{2.3, 0, 3.1}, {3.3, 1, 4.1}}, 3, 8);
  scene.domain.walls = WallType::open;
  scene.fluids[0].velocity = {0, 10, 0};
  Simulation simulation(scene, options());
  for (int step = 1; step <= 10; ++step) {
    simulation.advance_to(0.033 * step);
    const TestMesh mesh = mesh_of(simulation);
    EXPECT_EQ(mesh.pieces(), 1U);
    EXPECT_NEAR(share_of_fluid(mesh, simulation), 0.85, 0.2);
  }
  simulation.advance_to(1);
  ASSERT_EQ(simulation.statistics().particles, 0U);
  const auto frame = simulation.capture(
      {.vorticities = true, .mesh = true, .volume = true, .slice = Plane{Axis::y, 1}});
  for (std::size_t part = 0; part < frame_part_count; ++part) {
    EXPECT_EQ(frame->info().bytes(static_cast<FramePart>(part)), 0U);
  }
}

TEST_P(Surface, OfAFullTankIsTheTank) {
  for (const bool periodic : {false, true}) {
    Scene scene = water_in_tank({9, 6, 5}, {9, 6, 5}, 1);
    scene.domain.periodic = {periodic, false, periodic};
    Simulation simulation(scene, options());
    for (const double cell : {0.2, 0.5, 0.7, 4.0}) {
      const TestMesh mesh = mesh_of(simulation, {.cell = cell});
      EXPECT_EQ(mesh.pieces(), 1U);
      EXPECT_NEAR(share_of_fluid(mesh, simulation), 1, 0.002) << cell;
    }
  }
}

// In a vast domain the neighbour grid's keys wrap around, and rows of a wide search share them.
TEST_P(Surface, CountsEachParticleOnceInAVastDomain) {
  const auto volume = [&](double domain) {
    Scene scene = in_space(Box{{8, 8, 8}, {48, 10, 11}}, 3, domain);
    Simulation simulation(scene, options());
    return mesh_of(simulation, {.cell = 1, .smoothing = 4}).volume();
  };
  EXPECT_NEAR(volume(60'000) / volume(60), 1, 0.005);
}

INSTANTIATE_TEST_SUITE_P(Executors, Surface, testing::ValuesIn(executor_names()), name_of_executor);

TEST(SurfaceShape, BallsAndPoolsOfManySizesKeepTheirVolume) {
  for (const double radius : {6.0, 10.0, 20.0}) {
    Simulation simulation(in_space(Sphere{{30.2, 30, 29.7}, radius}), backend());
    EXPECT_NEAR(share_of_fluid(mesh_of(simulation), simulation), 1, 0.03) << radius;
    if (radius != 10) continue;
    for (const SurfaceSettings other : {SurfaceSettings{0.3, 2}, {1, 3}, {0.5, 4}}) {
      EXPECT_NEAR(share_of_fluid(mesh_of(simulation, other), simulation), 1, 0.03);
    }
  }
  for (const double depth : {3.0, 6.0, 20.0}) {
    Simulation simulation(water_in_tank({10, depth, 10}, {10, 30, 10}), backend());
    simulation.advance_to(0.3);
    EXPECT_NEAR(share_of_fluid(mesh_of(simulation), simulation), 1, 0.03) << depth;
  }
}

TEST(SurfaceShape, ASettledPoolIsFlatAndHasItsVolume) {
  // It collapses first, so that its particles are in no order.
  Scene scene = water_in_tank({10, 12, 16}, {20, 24, 16}, 0.01);
  scene.materials["water"].viscosity = 1;
  Simulation simulation(scene, backend());
  simulation.advance_to(2.5);
  const TestMesh mesh = mesh_of(simulation);
  EXPECT_EQ(mesh.pieces(), 1U);
  EXPECT_NEAR(share_of_fluid(mesh, simulation), 1, 0.03);

  double tilts = 0;
  int count = 0;
  for (const SurfaceVertex& vertex : mesh.vertices) {
    if (vertex.normal.y <= 0) continue;
    tilts += std::pow(glm::degrees(std::acos(std::min(vertex.normal.y, 1.0F))), 2);
    ++count;
  }
  EXPECT_GT(count, 40 * 32);
  EXPECT_LT(std::sqrt(tilts / count), 1.5);
}

TEST(SurfaceShape, SheetsAndThreadsOneParticleThickStayWhole) {
  const glm::dvec3 slant = glm::normalize(glm::dvec3(1, 2, 3));
  for (const Shape& shape :
       {Shape{Box{{20, 30.3, 20}, {40, 31.3, 40}}}, Shape{Box{{20, 30.3, 20.1}, {40, 31.3, 21.1}}},
        Shape{Cylinder{glm::dvec3(30), 30.0 + 1.1 * slant, 10}}}) {
    Simulation simulation(in_space(shape), backend());
    const TestMesh mesh = mesh_of(simulation);
    // Euler's formula for one piece with no holes.
    EXPECT_EQ(mesh.triangles.size(), 2 * mesh.vertices.size() - 4);
    EXPECT_NEAR(share_of_fluid(mesh, simulation), 1, 0.15);
  }
}

TEST(SurfaceShape, ASplashKeepsItsVolumeAndItsSpray) {
  Simulation simulation(water_in_tank({21, 30, 18}, {66, 60, 18}, 0.5 / 30), backend());
  for (int frame_number = 1; frame_number <= 6; ++frame_number) {
    simulation.advance_to(0.15 * frame_number);
    const auto frame = simulation.capture({.mesh = true, .volume = true});
    const TestMesh mesh = TestMesh::of(*frame);
    EXPECT_NEAR(share_of_fluid(mesh, simulation), 1, 0.05);
    // A few triangles twist where a feature is thinner than a cell.
    EXPECT_LT(share_facing_against_normals(mesh), 0.002);

    const VolumeLayout& layout = frame->info().volume;
    const auto volume = frame->read<std::uint16_t>(FramePart::volume);
    const glm::vec3 cell = (layout.high - layout.low) / glm::vec3(layout.nodes - 1);
    int lost = 0;
    for (const FrameVertex& particle : frame->read<FrameVertex>(FramePart::particles)) {
      const glm::ivec3 node = (particle.position - layout.low) / cell + 0.5F;
      lost += volume.at(node.x + layout.nodes.x * (node.y + layout.nodes.y * node.z)) < 20000;
    }
    EXPECT_EQ(lost, 0);
  }
}

TEST(SurfaceShape, IsCutToARegionAndCapped) {
  Simulation simulation(water_in_tank({10, 10, 10}, {10, 20, 10}, 1), backend());
  const double whole = mesh_of(simulation).volume();
  for (const double cut : {0.0, 0.1, 3.3, 10.0}) {
    const TestMesh mesh =
        TestMesh::of(*simulation.capture({.mesh = true, .region = Box{{0, 0, 0}, {cut, 20, 10}}}));
    EXPECT_TRUE(mesh.is_closed());
    EXPECT_NEAR(mesh.volume(), whole * cut / 10, 0.001 * whole);
  }
}

TEST(SurfaceShape, DependsOnNeitherScaleNorPlaceNorTheTanksSize) {
  const auto share = [](double spacing, double corner, double tank) {
    Scene scene = water_in_tank({8, 8, 8}, glm::dvec3(tank), spacing);
    for (Box* box : {&scene.domain.bounds, &std::get<Box>(scene.fluids[0].shape)}) {
      *box = {box->min + corner, box->max + corner};
    }
    Simulation simulation(scene, backend());
    const TestMesh mesh = mesh_of(simulation);
    EXPECT_LT(simulation.statistics().peak_memory_bytes, 4'000'000U);
    return share_of_fluid(mesh, simulation);
  };
  const double usual = share(0.025, 0, 20);
  EXPECT_NEAR(share(5e-5, 1000, 20), usual, 1e-4);
  EXPECT_NEAR(share(5, 0, 20), usual, 1e-4);
  EXPECT_NEAR(share(0.025, 0, 9e6), usual, 1e-3);
}

TEST(SurfaceShape, TheMeshStandsInForTheVolumeOfFluidFarApart) {
  Scene scene = in_space(Sphere{glm::dvec3(10), 7}, 3, 20000);
  scene.fluids.push_back({.shape = Sphere{glm::dvec3(19990), 7}});
  Simulation simulation(scene, backend());
  const auto frame = simulation.capture({.volume = true});
  EXPECT_TRUE(frame->info().request.mesh);
  EXPECT_FALSE(frame->info().request.volume);
  EXPECT_EQ(TestMesh::of(*frame).pieces(), 2U);
  EXPECT_LT(simulation.statistics().peak_memory_bytes, 8'000'000U);
}

TEST(SurfaceShape, KeepsItsVolumeWhileItCrossesPeriodicFaces) {
  for (const double radius : {0.5, 3.0}) {
    Scene scene = in_space(Sphere{glm::dvec3(8), radius}, 3, 12);
    scene.domain.periodic = {true, false, true};
    scene.fluids[0].velocity = {1, 0, 1};
    Simulation simulation(scene, backend());
    const double before = mesh_of(simulation).volume();
    // Steps of a whole cell keep the same nodes inside.
    for (int step = 1; step <= 16; ++step) {
      simulation.advance_to(0.5 * step);
      EXPECT_NEAR(mesh_of(simulation).volume() / before, 1, 0.05) << radius << " " << step;
    }
  }
}

TEST(SurfaceShape, HasTheSameBytesWithAnyThreadsAndAfterAnyOtherFrame) {
  const auto bytes = [](const BackendOptions& options, bool other_first) {
    Simulation simulation(in_space(Sphere{glm::dvec3(30), 9}), options);
    if (other_first) simulation.capture({.mesh = true, .surface = {.cell = 0.3}});
    const auto frame = simulation.capture({.mesh = true});
    return std::pair(frame->read<std::byte>(FramePart::mesh_vertices),
                     frame->read<std::byte>(FramePart::mesh_triangles));
  };
  BackendOptions several = backend();
  several.threads = 3;
  EXPECT_TRUE(bytes(backend(), false) == bytes(several, true));
}

}  // namespace
}  // namespace slosh::test
