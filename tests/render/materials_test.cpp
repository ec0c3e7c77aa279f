#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "render/colour_range.hpp"
#include "render/palette.hpp"
#include "render/picture_legend.hpp"
#include "render/water_fixture.hpp"

namespace slosh {
namespace {

constexpr std::array liquid_modes{ViewMode::mesh, ViewMode::screen_space, ViewMode::ray_cast};
constexpr CameraPose from_front{{0.5, 0.3, 2.6}, {0.5, 0.3, 0.5}};

/// `fluids` in a tank of side 1 m. The materials "red" and "green" are paints.
Scene tank_of(std::vector<Fluid> fluids, int dimensions = 3) {
  Scene scene = half_full_tank(dimensions);
  scene.spacing = dimensions == 2 ? 0.025 : 0.05;
  if (dimensions == 3) scene.camera = from_front;
  scene.materials["red"] = {.density = 800, .colour = {0.9, 0.1, 0.1}, .opacity = 0.9};
  scene.materials["green"] = {.density = 1200, .colour = {0.1, 0.8, 0.1}, .opacity = 0.9};
  scene.materials["unseen"] = {.density = 10, .opacity = 0};
  scene.fluids = std::move(fluids);
  return scene;
}

Scene red_beside_green(int dimensions) {
  const double depth = dimensions == 2 ? 0 : 1;
  return tank_of({{.material = "red", .shape = Box{{0, 0, 0}, {0.5, 0.5, depth}}},
                  {.material = "green", .shape = Box{{0.5, 0, 0}, {1, 0.5, depth}}}},
                 dimensions);
}

const Sphere blob{{0.5, 0.3, 0.6}, 0.2};

Scene in_water(const Fluid& guest) { return tank_of({guest, {.shape = pool_of_depth(0.7)}}); }

double volume_of_mesh(const Scene& scene) {
  const auto frame = Simulation(scene).capture({.mesh = true});
  const auto vertices = frame->read<SurfaceVertex>(FramePart::mesh_vertices);
  double volume = 0;
  for (const Triangle& corners : frame->read<Triangle>(FramePart::mesh_triangles)) {
    const auto at = [&](int corner) { return vertices.at(corners[corner]).position; };
    volume += glm::dot(at(0), glm::cross(at(1), at(2))) / 6;
  }
  return volume;
}

class Materials : public WaterTest {
 protected:
  static View view_in(ViewMode mode, const Scene& scene) {
    View view = WaterTest::view_in(mode, scene);
    view.size = {160, 120};
    view.colours.field = ColourField::material;
    return view;
  }

  glm::dvec3 colour_at(const Scene& scene, const View& view, glm::dvec3 point) {
    return colour_about(first_picture(scene, view), pixel_of(view, point));
  }

  void expect_red_beside_green(const Scene& scene, const View& view, double z) {
    const Image picture = first_picture(scene, view);
    const glm::dvec3 left = colour_about(picture, pixel_of(view, {0.25, 0.25, z}));
    const glm::dvec3 right = colour_about(picture, pixel_of(view, {0.75, 0.25, z}));
    EXPECT_GT(left.r, left.g + 20);
    EXPECT_GT(right.g, right.r + 20);
  }
};

TEST_F(Materials, EachHasItsOwnColourInEveryMode) {
  for (const int dimensions : {2, 3}) {
    const Scene scene = red_beside_green(dimensions);
    for (const auto& mode : view_modes) {
      SCOPED_TRACE(testing::Message() << mode.label << " in " << dimensions << "-D");
      expect_red_beside_green(scene, view_in(mode.value, scene), dimensions == 2 ? 0 : 1);
    }
  }
}

TEST_F(Materials, ShowOnTheCutAndExactlyOnTheSlice) {
  const Scene scene = red_beside_green(3);
  View view = view_in(ViewMode::mesh, scene);
  view.settings.clip = true;
  expect_red_beside_green(scene, view, 0.5);

  view.settings.slice = true;
  const glm::dvec3 shown = colour_at(scene, view, {0.25, 0.25, 0.5});
  EXPECT_LT(glm::distance(shown, 255.0 * scene.materials.at("red").colour), 3);
}

TEST_F(Materials, AFluidOrDyeWithinWaterShowsThroughIt) {
  const Scene plain = tank_of({{.shape = pool_of_depth(0.7)}});
  for (const ViewMode mode : liquid_modes) {
    SCOPED_TRACE(choice_of(mode).label);
    const View view = view_in(mode, plain);
    const glm::dvec3 water = colour_at(plain, view, blob.center);
    EXPECT_GT(water.b, water.r + 40);
    for (const Fluid& guest :
         {Fluid{.material = "red", .shape = blob}, Fluid{.shape = blob, .dye = 1}}) {
      const glm::dvec3 seen = colour_at(in_water(guest), view, blob.center);
      EXPECT_GT(seen.r, seen.g + 20);
    }
  }
}

TEST_F(Materials, WaterLooksTheSameWhenItCouldFreeze) {
  const Scene scene = tank_of({{.shape = pool_of_depth(0.5)}});
  Scene chilled = scene;
  chilled.domain.left.wall.temperature = 250;
  ASSERT_TRUE(Simulation(chilled).capture({.tints = true})->info().tinted);
  for (const ViewMode mode : liquid_modes) {
    const View view = view_in(mode, scene);
    const glm::dvec3 place{0.8, 0.25, 1};
    EXPECT_LT(glm::distance(colour_at(scene, view, place), colour_at(chilled, view, place)), 5)
        << choice_of(mode).label;
  }
}

TEST_F(Materials, LookTheSameAtAnyScale) {
  const Scene scene = in_water({.material = "red", .shape = blob});
  constexpr double scale = 1e-3;
  Scene small = scene;
  small.spacing *= scale;
  small.domain.bounds.max *= scale;
  small.camera = {scale * from_front.position, scale * from_front.target};
  small.fluids[0].shape = Sphere{scale * blob.center, scale * blob.radius};
  small.fluids[1].shape = Box{{0, 0, 0}, scale * pool_of_depth(0.7).max};
  for (const auto& mode : view_modes) {
    const Image large = first_picture(scene, view_in(mode.value, scene));
    const Image tiny = first_picture(small, view_in(mode.value, small));
    EXPECT_LT(differences(large, tiny, 24).size(), large.pixels.size() / 50) << mode.label;
  }
}

TEST_F(Materials, TemperatureIsOnTheMapForParticlesAndTheSlice) {
  Scene scene = tank_of({{.shape = Box{{0, 0, 0}, {0.5, 0.5, 0}}, .temperature = 300},
                         {.shape = Box{{0.5, 0, 0}, {1, 0.5, 0}}, .temperature = 340}},
                        2);
  Simulation simulation(scene);
  const auto frame = simulation.capture({.temperatures = true});
  const ColourScale fitted = ColourRange().follow(scene, {}, frame->info(), 0);
  EXPECT_EQ(fitted.field, ColourField::temperature);
  EXPECT_NEAR(fitted.low, 300, 0.01);
  EXPECT_NEAR(fitted.high, 340, 0.01);

  View view = WaterTest::view_in(ViewMode::particles, scene);
  view.size *= 3;
  view.colours = {ColourField::temperature, 290, 350};
  for (const bool slice : {false, true}) {
    view.settings.slice = slice;
    const Image picture = photograph(simulation, view);
    for (const auto& [x, temperature] : {std::pair(0.2625, 300), std::pair(0.7625, 340)}) {
      EXPECT_NEAR(value_shown(picture.at(pixel_of(view, {x, 0.2625, 0})), view.colours),
                  temperature, 1);
    }
  }
}

TEST(Tints, AFluidOfOneColourHasNone) {
  const auto frame = Simulation(half_full_tank(2)).capture({.tints = true, .tint_volume = true});
  EXPECT_EQ(frame->info().bytes(FramePart::tints), 0);
  EXPECT_EQ(frame->info().bytes(FramePart::volume_tints), 0);
}

TEST(Tints, FrozenMaterialIsPalerAndMoreOpaque) {
  Scene scene = tank_of({{.shape = Box{{0, 0, 0}, {0.5, 0.5, 0}}, .temperature = 250},
                         {.shape = Box{{0.5, 0, 0}, {1, 0.5, 0}}, .temperature = 300}},
                        2);
  scene.material().melting_point = 273;
  scene.material().latent_heat = 3e5;
  const auto frame = Simulation(scene).capture({.tints = true});
  const auto vertices = frame->read<FrameVertex>(FramePart::particles);
  const auto tints = frame->read<Tint>(FramePart::tints);
  ASSERT_EQ(tints.size(), vertices.size());
  for (std::size_t k = 0; k < tints.size(); ++k) {
    const bool frozen = vertices[k].position.x + frame->info().origin.x < 0.5;
    EXPECT_EQ(tints[k].r > 150, frozen);
    EXPECT_EQ(tints[k].a > 200, frozen);
  }
}

TEST(Tints, ABubbleIsAHollowInTheMesh) {
  const double bubble = 4 * std::numbers::pi / 3 * std::pow(blob.radius, 3);
  const double full = volume_of_mesh(in_water({.material = "red", .shape = blob}));
  const double hollow = volume_of_mesh(in_water({.material = "unseen", .shape = blob}));
  EXPECT_NEAR(full - hollow, bubble, 0.25 * bubble);
}

TEST(Tints, AirAboveAPoolLeavesItsMeshAsItIs) {
  const Fluid pool{.shape = pool_of_depth(0.3)};
  const Fluid air{.material = "unseen", .shape = Box{{0, 0.3, 0}, {1, 0.6, 1}}};
  EXPECT_NEAR(volume_of_mesh(tank_of({pool, air})), volume_of_mesh(tank_of({pool})), 1e-3);
  EXPECT_NEAR(volume_of_mesh(tank_of({air})), 0.3, 0.02) << "on its own it is drawn";
}

TEST(Tints, EachParticleHasItsMaterialsDensity) {
  const Scene scene = red_beside_green(2);
  const auto frame = Simulation(scene).capture();
  const ColourScale colours = fit_colour_scale(ColourField::density, scene, frame->info());
  EXPECT_LT(colours.low, 800);
  EXPECT_GT(colours.high, 1200);
  for (const FrameVertex& vertex : frame->read<FrameVertex>(FramePart::particles)) {
    const glm::dvec3 place = glm::dvec3(vertex.position) + frame->info().origin;
    if (place.y < 0.4) {
      EXPECT_NEAR(vertex.density, place.x < 0.5 ? 800 : 1200, 15);
    }
  }
}

TEST(Palette, TheFieldSuitsTheSceneUnlessItIsNamed) {
  Scene scene = half_full_tank();
  EXPECT_EQ(colour_field_of(scene, {}), ColourField::speed);
  scene.domain.bottom.wall.temperature = 350;
  EXPECT_EQ(colour_field_of(scene, {}), ColourField::temperature);
  scene.fluids[0].dye = 0.5;
  EXPECT_EQ(colour_field_of(scene, {}), ColourField::material);
  EXPECT_EQ(colour_field_of(red_beside_green(3), {}), ColourField::material);
  EXPECT_EQ(colour_field_of(scene, {.colour = ColourField::speed}), ColourField::speed);
}

TEST(Palette, TheLegendShowsEachMaterialThatIsSeenAndTheDye) {
  Scene scene = red_beside_green(3);
  scene.fluids.push_back({.material = "unseen", .shape = blob});
  scene.fluids[0].dye = 1;
  const std::vector<Swatch> swatches = swatches_of(scene);
  ASSERT_EQ(swatches.size(), 3);
  EXPECT_EQ(swatches.back().label, "dye");

  const View view{
      .camera = Camera(scene, 1), .size = {400, 400}, .colours = {ColourField::material}};
  Image picture{view.size, std::vector<Image::Pixel>(std::size_t{400} * 400)};
  stamp_legend(picture, scene, view);
  for (const Swatch& swatch : swatches) {
    EXPECT_GT(std::ranges::count(picture.pixels, Image::Pixel(255.0F * swatch.colour + 0.5F)), 30)
        << swatch.label;
  }
}

}  // namespace
}  // namespace slosh
