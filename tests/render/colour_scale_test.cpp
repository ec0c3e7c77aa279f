#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/color_space.hpp>

#include "render/colour_range.hpp"
#include "render/fixture.hpp"
#include "render/legend_axis.hpp"

namespace slosh {
namespace {

/// CIE L*, a measure of lightness that is independent of the space that the maps are made in.
double lightness(glm::vec3 srgb) {
  const float luminance = glm::dot(glm::convertSRGBToLinear(srgb), {0.2126F, 0.7152F, 0.0722F});
  return 116 * std::cbrt(luminance) - 16;
}

void expect_even_rise(const ColourScale& colours, double from, double to) {
  constexpr int steps = 16;
  const auto at = [&](int step) {
    return lightness(map_colour(colours, std::lerp(from, to, 1.0 * step / steps)));
  };
  const double mean_rise = (at(steps) - at(0)) / steps;
  EXPECT_GT(mean_rise * steps, 45);
  for (int step = 0; step < steps; ++step) {
    EXPECT_NEAR(at(step + 1) - at(step), mean_rise, 0.3 * mean_rise) << step;
  }
}

TEST(ColourMap, LightnessRisesEvenly) {
  for (const auto& field : colour_fields) {
    if (field.value == ColourField::material) continue;
    SCOPED_TRACE(field.label);
    expect_even_rise({field.value}, 0, 1);
  }
}

TEST(ColourMap, DivergingMapBrightensAlikeInTwoHuesFromAGreyZero) {
  const ColourScale even{ColourField::vorticity, -8, 8, true};
  expect_even_rise(even, 0.5, 0);
  expect_even_rise(even, 0.5, 1);
  const glm::vec3 clockwise = map_colour(even, 0.25);
  const glm::vec3 anticlockwise = map_colour(even, 0.75);
  EXPECT_NEAR(lightness(clockwise), lightness(anticlockwise), 4);
  EXPECT_GT(clockwise.b, clockwise.r + 0.4);
  EXPECT_GT(anticlockwise.r, anticlockwise.b + 0.4);

  const glm::vec3 zero = map_colour({ColourField::vorticity, -2, 8, true}, 0.2);
  EXPECT_LT(glm::distance(zero, glm::vec3(zero.g)), 0.01);
}

TEST(ColourScale, RestingFluidLooksCalmAndWeightlessFluidStillHasARange) {
  const Scene scene = half_full_tank();
  const FrameInfo resting{.max_speed = 0.02F, .rms_speed = 0.01F, .pressure_scale = 4900};
  EXPECT_GT(fit_colour_scale(ColourField::speed, scene, resting).high, 20 * resting.max_speed);
  for (const auto& field : colour_fields) {
    const ColourScale scale = fit_colour_scale(field.value, scene, {});
    EXPECT_GT(scale.high, scale.low) << field.label;
  }
}

TEST(ColourScale, SprayDoesNotStretchTheRangeOfSpeed) {
  const auto scale = [](float max_speed) {
    return fit_colour_scale(ColourField::speed, half_full_tank(),
                            {.max_speed = max_speed, .rms_speed = 1});
  };
  EXPECT_GT(scale(3).high, 1.5);
  EXPECT_EQ(scale(30), scale(3));
}

TEST(ColourScale, VorticityIsCentredOnZeroOnlyIn2D) {
  const FrameInfo frame{.rms_vorticity = 10};
  const ColourScale flat = fit_colour_scale(ColourField::vorticity, half_full_tank(2), frame);
  EXPECT_TRUE(flat.diverging);
  EXPECT_EQ(flat.low, -flat.high);
  EXPECT_GT(flat.high, frame.rms_vorticity);
  const ColourScale solid = fit_colour_scale(ColourField::vorticity, half_full_tank(3), frame);
  EXPECT_FALSE(solid.diverging);
  EXPECT_EQ(solid.low, 0);
}

TEST(ColourRange, HoldsStillUnderJitterYetFollowsASplash) {
  const Scene scene = half_full_tank();
  ColourRange range;
  const auto follow = [&](float speed) {
    return range.follow(scene, {}, {.max_speed = speed, .rms_speed = speed}, 1.0 / 30);
  };
  ColourScale last = follow(2);
  for (int frame = 0; frame < 60; ++frame) {
    const ColourScale next = follow(frame % 2 == 0 ? 1 : 2);
    EXPECT_NEAR(next.high / last.high, 1, 0.01);
    EXPECT_NEAR(next.full_speed / last.full_speed, 1, 0.01);
    last = next;
  }
  for (int frame = 0; frame < 15; ++frame) last = follow(10);
  EXPECT_GT(last.high, 8);
}

TEST(ColourRange, TakesAnotherFieldsRangeAsSoonAsAFrameHoldsIt) {
  const Scene scene = half_full_tank();
  const ViewSettings vorticity{.colour = ColourField::vorticity};
  const FrameInfo measured{.request = {.vorticities = true}, .rms_vorticity = 40};
  ColourRange range;
  range.follow(scene, {}, {}, 0);
  range.follow(scene, vorticity, {}, 0);
  EXPECT_EQ(range.follow(scene, vorticity, measured, 0),
            fit_colour_scale(ColourField::vorticity, scene, measured));
}

TEST(ColourRange, KeepsFixedEndsAndIsNeverEmpty) {
  const Scene scene = half_full_tank(2);
  const auto scale = [&](ColourField field, std::optional<double> low, std::optional<double> high) {
    return ColourRange().follow(scene, {.colour = field, .colour_min = low, .colour_max = high},
                                {.max_speed = 2, .pressure_scale = 5000}, 0);
  };
  EXPECT_EQ(scale(ColourField::speed, 1, 3), (ColourScale{ColourField::speed, 1, 3, false, 3}));
  EXPECT_EQ(scale(ColourField::pressure, 100, {}).high, 5000);
  EXPECT_EQ(scale(ColourField::vorticity, {}, 7).low, -7);

  for (const auto& field : colour_fields) {
    for (const double end : {-1e15, -3.0, 0.0, 1e-300, 1000.0, 1e15}) {
      SCOPED_TRACE(testing::Message() << field.label << ' ' << end);
      EXPECT_EQ(scale(field.value, end, {}).low, end);
      EXPECT_NEAR(scale(field.value, {}, end).high, end, 1e-14);
      for (const ColourScale& colours : {scale(field.value, end, {}), scale(field.value, {}, end),
                                         scale(field.value, end, end)}) {
        EXPECT_LT(static_cast<float>(colours.low), static_cast<float>(colours.high));
        EXPECT_GT(static_cast<float>(colours.full_speed), 0);
        EXPECT_GE(legend_axis(colours).ticks.size(), 2U);
      }
    }
  }
}

}  // namespace
}  // namespace slosh
