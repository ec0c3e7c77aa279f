#pragma once

#include <array>
#include <cstddef>
#include <glm/vec3.hpp>
#include <string_view>

#include "scene/view_parameters.hpp"

namespace slosh {

constexpr std::string_view unit_of(ColourField field) {
  constexpr std::array<std::string_view, colour_fields.size()> units{"m/s", "Pa", "kg/m³",
                                                                     "1/s", "K",  ""};
  return units.at(static_cast<std::size_t>(field));
}

struct Scene;

/// The field that the settings name, or else the one that tells most about the scene.
ColourField colour_field_of(const Scene& scene, const ViewSettings& settings);

/// How the flow's values become colours and lengths.
struct ColourScale {
  ColourField field = ColourField::speed;
  double low = 0;  // at the two ends of the colour map, in the field's unit
  double high = 1;
  bool diverging = false;  // the field has a sign, and 0 is grey
  double full_speed = 1;   // m/s; of a full-length arrow or streak
  bool operator==(const ColourScale&) const = default;
};

/// The sRGB colour at `fraction` of the way from `low` to `high`. Perceived lightness rises evenly
/// from `low`, or on a diverging scale from 0 to either side. Materials have no map.
glm::vec3 map_colour(const ColourScale& colours, double fraction);

/// The largest of 1, 2 or 5 times a power of ten that is at most `limit`.
double round_step(double limit);

}  // namespace slosh
