#include <gmock/gmock.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <numbers>
#include <random>

#include "scene/completion.hpp"
#include "scene/seeding.hpp"

namespace slosh::test {
namespace {

/// Scenes at a spacing of 1, in tanks whose sides are no multiple of it.
class JoinedFluids : public testing::TestWithParam<int> {
 protected:
  double between(double low, double high) {
    return std::uniform_real_distribution(low, high)(random_);
  }

  glm::dvec3 point(double low, double high) {
    return {between(low, high), between(low, high), GetParam() == 3 ? between(low, high) : 0};
  }

  void new_tank() { tank_ = {{0, 0, 0}, point(11, 13) + glm::dvec3(0, 8, 0)}; }
  Box layer(double bottom, double top) const {
    return {{0, bottom, 0}, {tank_.max.x, top, tank_.max.z}};
  }
  double area() const { return volume(layer(0, 1), GetParam()); }

  Seeding seed(const std::vector<Shape>& shapes, const std::vector<Solid>& solids = {}) const {
    Scene scene{.dimensions = GetParam(), .spacing = 1, .domain = {tank_}, .solids = solids};
    for (const Shape& shape : shapes) scene.fluids.push_back({.shape = shape});
    complete_scene(scene, {});
    Seeding seeding = seed_particles(scene);
    EXPECT_TRUE(std::ranges::is_sorted(seeding.particles, {}, &Seed::fluid));
    return seeding;
  }

  static double count(const Seeding& seeding, std::size_t fluid) {
    return static_cast<double>(std::ranges::count(seeding.particles, fluid, &Seed::fluid));
  }

  static std::vector<std::array<double, 3>> places(const Seeding& seeding, double below = 1e9) {
    std::vector<std::array<double, 3>> all;
    for (const Seed& seed : seeding.particles) {
      if (seed.position.y < below)
        all.push_back({seed.position.x, seed.position.y, seed.position.z});
    }
    std::ranges::sort(all);
    return all;
  }

  std::mt19937 random_{11};
  Box tank_;
};

TEST_P(JoinedFluids, ABlobTakesOverThePoolsParticlesWhicheverComesFirst) {
  for (int trial = 0; trial < 6; ++trial) {
    new_tank();
    const double depth = between(10, 12);
    const Shape pool = trial % 2 == 0 ? Shape(layer(0, depth)) : Fill{"domain", depth};
    const Seeding alone = seed({pool});
    const glm::dvec3 centre = point(5, 6);
    for (const Shape& blob :
         {Shape(Sphere{centre, between(2, 4)}), Shape(Box{point(1, 3), point(7, 9)}),
          Shape(Cylinder{point(3, 4), centre, 2})}) {
      const Seeding after = seed({pool, blob});
      const Seeding before = seed({blob, pool});
      ASSERT_EQ(places(after), places(alone));
      ASSERT_EQ(places(before), places(alone));
      EXPECT_EQ(count(after, 1), count(before, 0));
      EXPECT_EQ(count(after, 1), after.overlaps_removed);
      for (const Seed& seed : after.particles) {
        const double distance = signed_distance(blob, seed.position, GetParam());
        ASSERT_LT(seed.fluid == 1 ? distance : -distance, 0.3);
      }
    }
  }
}

TEST_P(JoinedFluids, ABlobWithinABlobKeepsItsVolume) {
  new_tank();
  const Sphere yolk{point(5, 6), 2};
  const Sphere white{yolk.center, 4};
  const Seeding egg = seed({white, layer(0, 11), yolk});
  EXPECT_NEAR(count(egg, 2), volume(yolk, GetParam()), 1);
  EXPECT_NEAR(count(egg, 2) + count(egg, 0), volume(white, GetParam()), 1);
}

TEST_P(JoinedFluids, LayersThatTouchAreOneBlock) {
  for (int trial = 0; trial < 10; ++trial) {
    new_tank();
    const double low = trial < 2 ? 3.5 : between(2, 4);
    const double high = between(6, 9);
    const auto whole = places(seed({layer(0, high)}));
    for (const Shape& bottom : {Shape(layer(0, low)), Shape(Fill{"domain", low})}) {
      const Seeding layers = seed({bottom, layer(low, high)});
      ASSERT_EQ(places(layers), whole);
      EXPECT_EQ(layers.overlaps_removed, 0);
      EXPECT_NEAR(count(layers, 0) / area(), low, 0.55);
    }
    Box left = layer(0, high);
    Box right = left;
    left.max.x = right.min.x = low;
    ASSERT_EQ(places(seed({right, left})), whole);
  }
}

TEST_P(JoinedFluids, TwoFillsOfARoundContainerAreLayers) {
  new_tank();
  const std::vector<Solid> bowl{
      {.name = "bowl", .shape = Sphere{point(5.5, 5.5), 5}, .container = true}};
  const Seeding layers = seed({Fill{"bowl", 8}, Fill{"bowl", 5.5}}, bowl);
  EXPECT_EQ(places(layers), places(seed({Fill{"bowl", 8}}, bowl)));
  const double widest_layer = GetParam() == 3 ? 25 * std::numbers::pi : 10;
  EXPECT_NEAR(count(layers, 1), volume(bowl[0].shape, GetParam()) / 2, widest_layer / 2);
  for (const Seed& seed : layers.particles) ASSERT_EQ(seed.fluid == 1, seed.position.y < 5.499);
}

TEST_P(JoinedFluids, WhatStandsInAPoolKeepsThePoolsLatticeAndItsOwnVolume) {
  for (int trial = 0; trial < 10; ++trial) {
    new_tank();
    Sphere drop{point(5, 6), between(3, 4)};
    const Box pool = layer(0, std::round(drop.center.y));
    const Seeding both = seed({pool, drop});
    EXPECT_NEAR(count(both, 1), volume(drop, GetParam()), 1);
    EXPECT_EQ(places(both, pool.max.y - 1.5), places(seed({pool}), pool.max.y - 1.5));
  }
}

TEST_P(JoinedFluids, NoTwoParticlesOverlapHoweverShapesLie) {
  for (int trial = 0; trial < 20; ++trial) {
    new_tank();
    const glm::dvec3 corner = point(0, 6);
    const Seeding all = seed({layer(0, between(1, 2)), Box{corner, corner + point(1, 5)},
                              Sphere{point(3, 8), between(1, 3)},
                              Cylinder{point(2, 4), point(6, 9), between(1, 2)}});
    double closest = 1;
    for (std::size_t i = 0; i < all.particles.size(); ++i) {
      const glm::dvec3& position = all.particles[i].position;
      ASSERT_LT(signed_distance(tank_, position, GetParam()), -0.45);
      for (std::size_t k = 0; k < i; ++k) {
        if (all.particles[k].fluid != all.particles[i].fluid)
          closest = std::min(closest, glm::distance(position, all.particles[k].position));
      }
    }
    EXPECT_GT(closest, 0.92) << trial;
  }
}

TEST_P(JoinedFluids, ASphereIsTrueToItsVolumeAndItsCentre) {
  tank_ = {{0, 0, 0}, point(30, 30)};
  for (int trial = 0; trial < 20; ++trial) {
    const Sphere sphere{point(10, 20), trial < 3 ? 5 + 0.5 * trial : between(3, 8)};
    const Seeding ball = seed({sphere});
    EXPECT_NEAR(count(ball, 0), volume(sphere, GetParam()), 1) << sphere.radius;
    glm::dvec3 moment{0};
    for (const Seed& seed : ball.particles) {
      moment += seed.position - sphere.center;
      ASSERT_LT(signed_distance(sphere, seed.position, GetParam()), 0.5);
    }
    EXPECT_LT(glm::length(moment), 1e-9);
  }
}

INSTANTIATE_TEST_SUITE_P(Dimensions, JoinedFluids, testing::Values(2, 3),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace slosh::test
