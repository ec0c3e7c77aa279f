#include "app/ui/quantities.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace slosh {

PrefixedUnit prefixed_unit(double value, std::string_view unit) {
  constexpr std::array<std::string_view, 7> prefixes{"n", "µ", "m", "", "k", "M", "G"};
  // The factor sends what would round to 1000 on to the next prefix.
  const double thousands = std::isnormal(value) ? std::log10(std::abs(value) * 1.0005) / 3 : 0;
  const int power = std::clamp(static_cast<int>(std::floor(thousands)), -3, 3);
  return {std::pow(1000.0, power), fmt::format("{}{}", prefixes.at(power + 3), unit)};
}

std::string format_quantity(double value, std::string_view unit) {
  const PrefixedUnit prefixed = prefixed_unit(value, unit);
  const double shown = value / prefixed.size;
  const int decimals = std::abs(shown) < 9.995 ? 2 : std::abs(shown) < 99.95 ? 1 : 0;
  return fmt::format("{:.{}f} {}", shown, decimals, prefixed.name);
}

std::string format_count(double count) {
  std::string digits = fmt::format("{:.0f}", count);
  for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) digits.insert(place, 1, ',');
  return digits;
}

}  // namespace slosh
