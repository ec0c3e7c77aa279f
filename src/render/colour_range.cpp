#include "render/colour_range.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "render/palette.hpp"
#include "scene/shapes.hpp"

namespace slosh {
namespace {

// The range widens quickly for a splash, and narrows slowly so that colours do not pump.
constexpr double widening_time = 0.12;  // s
constexpr double narrowing_time = 2.5;  // s

constexpr double least_temperature_range = 0.2;  // K; any less would show the rounding

double positive_or_one(double value) { return value > 0 ? value : 1; }

ColourScale approach(const ColourScale& from, ColourScale to, double elapsed) {
  const auto progress = [&](bool widening) {
    return 1 - std::exp(-elapsed / (widening ? widening_time : narrowing_time));
  };
  to.low = std::lerp(from.low, to.low, progress(to.low < from.low));
  to.high = std::lerp(from.high, to.high, progress(to.high > from.high));
  to.full_speed =
      std::lerp(from.full_speed, to.full_speed, progress(to.full_speed > from.full_speed));
  return to;
}

/// The narrowest range from `end` that the shaders' floats and the legend's digits can resolve.
double least_span(double end) { return std::max(1e-4 * std::abs(end), 1e-15); }

ColourScale with_fixed_ends(ColourScale colours, const ViewSettings& settings) {
  std::optional<double> low = settings.colour_min;
  std::optional<double> high = settings.colour_max;
  if (colours.diverging && !low && high > 0.0) low = -*high;
  if (colours.diverging && !high && low && *low < 0) high = -*low;

  // A free end keeps its distance from a fixed one that the flow does not reach.
  const double distance = (colours.high - colours.low) / 4;
  if (low) {
    colours.low = *low;
    colours.high = high > low ? *high : std::max(colours.high, *low + distance);
    colours.high = std::max(colours.high, *low + least_span(*low));
  } else if (high) {
    colours.high = *high;
    const double free_end = colours.low < *high ? colours.low : *high - distance;
    colours.low = std::min(free_end, *high - least_span(*high));
  }
  if (colours.field == ColourField::speed && high > least_span(0)) colours.full_speed = *high;
  return colours;
}

}  // namespace

ColourScale fit_colour_scale(ColourField field, const Scene& scene, const FrameInfo& frame) {
  const double rest_density = scene.top_density();
  const double typical_speed = std::sqrt(2 * frame.pressure_scale / rest_density);
  // The fastest particle is usually spray, well ahead of the rest.
  const double fast = std::min(0.85 * frame.max_speed, 2.0 * frame.rms_speed);
  const double speed = positive_or_one(std::max(fast, 0.4 * typical_speed));

  ColourScale colours{.field = field, .high = speed, .full_speed = speed};
  if (field == ColourField::pressure) colours.high = positive_or_one(frame.pressure_scale);
  if (field == ColourField::density) {
    const double reach = std::min(10 * scene.solver.max_compression_or_default(), 0.5);
    double lightest = rest_density;
    for (const std::string& name : scene.material_names()) {
      lightest = std::min(lightest, scene.materials.at(name).density);
    }
    colours.low = lightest * (1 - reach);
    colours.high = rest_density * (1 + reach);
  }
  if (field == ColourField::temperature) {
    const bool measured = frame.hottest > 0;
    const Interval met =
        measured ? Interval{frame.coldest, frame.hottest} : given_temperatures(scene);
    const double margin = std::max(least_temperature_range - (met.max - met.min), 0.0) / 2;
    colours.low = met.min - margin;
    colours.high = met.max + margin;
  }
  if (field == ColourField::vorticity) {
    const Box fluid = fluid_bounds(scene);
    const double calm = typical_speed / glm::distance(fluid.min, fluid.max);
    colours.high = positive_or_one(std::max(1.5 * frame.rms_vorticity, calm));
    colours.diverging = scene.dimensions == 2;
    if (colours.diverging) colours.low = -colours.high;
  }
  return colours;
}

ColourScale ColourRange::follow(const Scene& scene, const ViewSettings& settings,
                                const FrameInfo& frame, double elapsed) {
  ColourScale colours = fit_colour_scale(colour_field_of(scene, settings), scene, frame);
  if (followed_ && followed_->field == colours.field) {
    colours = approach(*followed_, colours, elapsed);
  }
  // Just after a switch, frames do not hold the vorticity yet.
  const bool measured = colours.field != ColourField::vorticity || frame.request.vorticities ||
                        frame.request.slice.has_value();
  followed_ = measured ? std::optional(colours) : std::nullopt;
  return with_fixed_ends(colours, settings);
}

}  // namespace slosh
