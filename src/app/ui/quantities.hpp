#pragma once

#include <string>
#include <string_view>

namespace slosh {

/// A unit with the SI prefix that keeps `value` between 1 and 1000.
struct PrefixedUnit {
  double size;  // in the plain unit
  std::string name;
};
PrefixedUnit prefixed_unit(double value, std::string_view unit);

/// Three digits and a prefixed unit, such as "2.50 ms".
std::string format_quantity(double value, std::string_view unit);

/// Such as "64,000".
std::string format_count(double count);

}  // namespace slosh
