#include "scene/temperature.hpp"

#include <cmath>

#include "core/suggestion.hpp"
#include "core/text.hpp"

namespace slosh {

std::optional<double> parse_temperature(std::string_view text) {
  text = trim(text);
  const std::size_t length = text.find_last_of("0123456789.") + 1;
  const auto number = parse_number<double>(text.substr(0, length));
  if (!number) return std::nullopt;
  std::string_view rest = trim(text.substr(length));
  // Many keyboards have the ordinal sign where others have the degree's.
  for (const std::string_view degrees : {"°", "º", "degrees", "deg"}) {
    if (rest.starts_with(degrees)) rest = trim(rest.substr(degrees.size()));
  }
  // Rounded, so that "0.01 C" is the same number as 273.16.
  const auto from_celsius = [](double celsius) {
    return std::round((celsius + zero_celsius) * 1e9) / 1e9;
  };
  const std::string scale = canonical_name(rest);
  if (is_one_of(scale, {"k", "kelvin"})) return number;
  if (is_one_of(scale, {"c", "celsius", "℃"})) return from_celsius(*number);
  if (is_one_of(scale, {"f", "fahrenheit", "℉"})) return from_celsius((*number - 32) / 1.8);
  return std::nullopt;
}

}  // namespace slosh
