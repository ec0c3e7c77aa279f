#pragma once

#include <optional>
#include <string_view>

#include "core/parameter.hpp"

namespace slosh {

/// The unit that marks a parameter as a temperature, which a file may give on another scale.
inline constexpr std::string_view kelvin = "K";
inline constexpr Interval temperature_range{1, 5000};  // K
inline constexpr double zero_celsius = 273.15;         // K
/// A lower number with no unit was more likely meant as degrees Celsius.
inline constexpr double least_bare_temperature = 150;  // K

/// In kelvin, from a number and a scale, such as "80 C", "176 °F" or "77K".
std::optional<double> parse_temperature(std::string_view text);

}  // namespace slosh
