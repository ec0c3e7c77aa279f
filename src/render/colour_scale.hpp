#pragma once

#include <array>
#include <cstddef>
#include <glm/vec3.hpp>
#include <string_view>

#include "scene/scene.hpp"
#include "simulation/frame.hpp"

namespace slosh {

enum class ColourField { speed, pressure, density };

struct ColourFieldDescription {
  ColourField value;
  std::string_view label;
  std::string_view unit;
};

inline constexpr std::array<ColourFieldDescription, 3> colour_fields{{
    {ColourField::speed, "Speed", "m/s"},
    {ColourField::pressure, "Pressure", "Pa"},
    {ColourField::density, "Density", "kg/m³"},
}};

constexpr const ColourFieldDescription& describe(ColourField field) {
  return colour_fields.at(static_cast<std::size_t>(field));
}

/// Which quantity colours the particles, and its values at the two ends of the colour map.
struct ColourScale {
  ColourField field = ColourField::speed;
  double low = 0;
  double high = 1;
  bool operator==(const ColourScale&) const = default;
};

/// A range that shows the flow in `frame` well, and leaves resting fluid looking calm.
ColourScale fit_colour_scale(ColourField field, const Scene& scene, const FrameInfo& frame);

/// The sRGB colour at `fraction` of the way along a field's map. Perceived lightness rises evenly.
glm::vec3 map_colour(ColourField field, double fraction);

/// The largest of 1, 2 or 5 times a power of ten that is at most `limit`.
double round_step(double limit);

}  // namespace slosh
