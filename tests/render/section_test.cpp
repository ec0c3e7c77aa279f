#include <algorithm>
#include <glm/geometric.hpp>
#include <map>

#include "render/arrow_lattice.hpp"
#include "render/colour_range.hpp"
#include "render/inspection_fixture.hpp"
#include "render/outlines.hpp"
#include "render/picture_scale.hpp"

namespace slosh {
namespace {

using OnThePlane = InspectionTest;

std::vector<glm::dvec3> arrow_points(Simulation& simulation, const View& view) {
  const auto frame = simulation.capture(frame_request(simulation.scene(), view));
  const ArrowLattice lattice = arrow_lattice(simulation.scene(), view, frame->info());
  std::vector<glm::dvec3> points;
  for (int row = 0; row < lattice.counts.y; ++row) {
    for (int column = 0; column < lattice.counts.x; ++column) {
      points.push_back(frame->info().origin + glm::dvec3(lattice.first) +
                       1.0 * column * glm::dvec3(lattice.column_step) +
                       1.0 * row * glm::dvec3(lattice.row_step));
    }
  }
  return points;
}

TEST_F(OnThePlane, RestingTankShowsHydrostaticPressureAndRestDensity) {
  Scene scene = half_full_tank(2);
  scene.spacing = 0.025;
  scene.material().viscosity = 20;  // settles it
  Simulation tank(scene);
  View view = view_of(scene);
  view.settings.slice = true;
  // Particles' pressures scatter by some 400 Pa, so these are means along a line and over time.
  const auto expect_means = [&](const ColourScale& colours, double at_surface, double per_metre,
                                double tolerance) {
    view.colours = colours;
    std::map<double, double> means{{0.1, 0}, {0.25, 0}, {0.4, 0}};
    for (int frame = 0; frame < 8; ++frame) {
      tank.advance_to(tank.statistics().time + 0.05);
      const Image image = photograph(tank, view);
      for (auto& [depth, mean] : means) {
        for (int k = 1; k <= 10; ++k) {
          mean += value_shown(image.at(pixel_of(view, {0.09 * k, 0.5 - depth, 0})), colours) / 80;
        }
      }
    }
    for (const auto& [depth, mean] : means) {
      EXPECT_NEAR(mean, at_surface + per_metre * depth, tolerance);
    }
  };
  tank.advance_to(0.6);
  expect_means({ColourField::pressure, 0, 5000}, 0, 1000 * 9.81, 250);
  expect_means({ColourField::density, 990, 1010}, 1000, 0, 2);
}

TEST_F(OnThePlane, SpinningBallShowsItsVorticityAndSpeedInEveryMode) {
  for (const int dimensions : {2, 3}) {
    Simulation ball(spinning_ball(dimensions, 2));
    View view = view_of(ball.scene());
    view.size /= 2;
    const glm::ivec2 place =
        pixel_of(view, ball.scene().domain.bounds.max / 2.0 + glm::dvec3(0.15, -0.2, 0));
    for (const auto& mode : view_modes) {
      SCOPED_TRACE(testing::Message() << mode.label << ' ' << dimensions);
      view.settings = {.mode = mode.value, .slice = true};
      view.colours = {ColourField::vorticity, dimensions == 2 ? -6.0 : 0.0, 6, dimensions == 2};
      EXPECT_NEAR(value_shown(photograph(ball, view).at(place), view.colours), 4, 0.1);
      view.settings.clip = true;
      view.colours = {ColourField::speed, 0, 1};
      EXPECT_NEAR(value_shown(photograph(ball, view).at(place), view.colours), 0.5, 0.03);
    }
  }
}

TEST_F(OnThePlane, HeatMapEndsAtTheFluidsSurface) {
  Simulation disc(spinning_ball(2, 0));
  View view = view_of(disc.scene());
  const Image plain = photograph(disc, view);
  view.settings.slice = true;
  const auto covered = differences(plain, photograph(disc, view));

  const glm::dvec2 middle = pixel_of(view, {0.5, 0.5, 0});
  double radius = 0;
  for (const glm::dvec2 pixel : covered) radius = std::max(radius, glm::distance(pixel, middle));
  EXPECT_NEAR(radius * metres_per_pixel(view), 0.4, disc.scene().spacing / 2);
}

TEST_F(OnThePlane, ArrowsPointWithTheFlowAndAreAsLongAsItIsFast) {
  Simulation disc(spinning_ball(2, 2));
  View view = view_of(disc.scene());
  view.size *= 2;
  view.pixel_scale = 3;
  view.colours = {.high = 100, .full_speed = 1.1};
  const Image plain = photograph(disc, view);
  view.settings.arrows = true;
  const Image picture = photograph(disc, view);
  std::vector<glm::ivec2> white = differences(plain, picture);
  std::erase_if(white, [&](glm::ivec2 pixel) { return picture.at(pixel).r < 128; });

  const double full_length = full_arrow_length(disc.scene(), view) / metres_per_pixel(view);
  int checked = 0;
  for (const glm::dvec3 point : arrow_points(disc, view)) {
    std::vector<glm::ivec2> arrow = white;
    std::erase_if(arrow, [&, middle = glm::dvec2(pixel_of(view, point))](glm::dvec2 pixel) {
      return glm::distance(pixel, middle) > 0.36 * full_length;
    });
    const glm::dvec2 velocity = 2.0 * glm::dvec2(0.5 - point.y, point.x - 0.5);
    const double speed = glm::length(velocity);
    if (speed > 0.85) {
      EXPECT_TRUE(arrow.empty()) << "in the air";
    } else if (speed > 0.45 && speed < 0.68) {
      const Blot blot(arrow);
      EXPECT_LT(glm::distance(blot.heading, velocity / speed), 0.05);
      EXPECT_NEAR(blot.length, full_length * speed / view.colours.full_speed, 3);
      ++checked;
    }
  }
  EXPECT_GE(checked, 8);
}

TEST_F(OnThePlane, ArrowsStayPutWhileTheFluidMoves) {
  Scene scene = spinning_ball(2, 0);
  scene.fluids = {{.shape = Sphere{{0.4, 0.4, 0}, 0.2}, .velocity = {1, 0.7, 0}}};
  Simulation flight(scene);
  View view = view_of(scene);
  view.settings.arrows = true;
  const auto before = arrow_points(flight, view);
  flight.advance_to(0.13);
  const auto after = arrow_points(flight, view);

  EXPECT_GT(after.back().x, before.back().x + 0.05);
  EXPECT_TRUE(std::ranges::any_of(
      before, [&](glm::dvec3 point) { return glm::distance(point, after.front()) < 1e-5; }));
}

TEST_F(OnThePlane, DropsFarApartBringArrowsOnlyNearTheCamera) {
  Scene scene = half_full_tank(2, 400);
  scene.spacing = 0.1;
  scene.fluids = {{.shape = Sphere{{1, 1, 0}, 1}}, {.shape = Sphere{{399, 399, 0}, 1}}};
  scene.camera = {{1, 1, 3}, {1, 1, 0}};
  Simulation drops(scene);
  View view = view_of(scene);
  view.settings.arrows = true;
  const auto points = arrow_points(drops, view);
  ASSERT_GT(points.size(), 100U);
  EXPECT_LT(points.size(), 70000U);
  EXPECT_LT(glm::length(points.front()), 0.5);
}

TEST_F(OnThePlane, FrameWithNoSliceShowsOnlyThePlanesOutline) {
  Simulation tank(half_full_tank());
  View view = view_of(tank.scene());
  const Image plain = photograph(tank, view);
  view.settings = {.plane = Axis::y, .plane_at = 0.9, .slice = true, .arrows = true};
  const Image before_the_next_frame = renderer->draw_image(tank.scene(), view);
  EXPECT_EQ(photograph(tank, view), before_the_next_frame);  // the plane is in the air

  const auto outline = differences(plain, before_the_next_frame, 60);
  EXPECT_LT(outline.size(), 1500U);
  const Box edges = drawn_tank(tank.scene());
  for (const glm::dvec3 on_a_side : {glm::dvec3(edges.min.x, 0.9, 0.5),
                                     {edges.max.x, 0.9, 0.5},
                                     {0.5, 0.9, edges.min.z},
                                     {0.5, 0.9, edges.max.z}}) {
    EXPECT_TRUE(std::ranges::any_of(outline, [&](glm::dvec2 pixel) {
      return glm::distance(pixel, glm::dvec2(pixel_of(view, on_a_side))) < 1.5;
    }));
  }
}

TEST_F(OnThePlane, PictureIsTheSameAtAnyScaleAndFarFromTheOrigin) {
  for (const int dimensions : {2, 3}) {
    const auto picture_of = [&](double size, glm::dvec3 corner) {
      Scene scene = half_full_tank(dimensions, size, corner);
      scene.gravity *= size;
      scene.material().surface_tension = 0;  // which would make the small flow another one
      scene.fluids.front().spin = {0, 0, 300};
      Simulation simulation(scene);
      View view = view_of(scene);
      view.settings = {.mode = ViewMode::streaks, .plane_at = 0.6, .slice = true, .arrows = true};
      view.colours = fit_colour_scale(ColourField::speed, scene, simulation.capture()->info());
      return photograph(simulation, view);
    };
    const Image usual = picture_of(1, {0, 0, 0});
    const glm::dvec3 far_away(1000, 1000, dimensions == 3 ? -1000 : 0);
    EXPECT_LT(differences(usual, picture_of(5e-4, far_away), 20).size(), 60U);
    EXPECT_LT(differences(usual, picture_of(50, far_away), 20).size(), 60U);
  }
}

}  // namespace
}  // namespace slosh
