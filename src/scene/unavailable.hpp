#pragma once

#include <string_view>

#include "core/text.hpp"
#include "scene/scene.hpp"

// Names that the scene format reserves for features that this version does not have. They are
// refused as such, not as typing mistakes.

namespace slosh {

/// Whether `name` is a reserved key of the table `Part`, or a reserved value of the enumeration.
template <class Part>
constexpr bool is_unavailable(std::string_view name) {
  if constexpr (std::is_same_v<Part, Material>) {
    return name == "gamma";
  } else if constexpr (std::is_same_v<Part, Fluid>) {
    return is_one_of(name, {"density", "pressure"});
  } else if constexpr (std::is_same_v<Part, SolverMethod>) {
    return is_one_of(name, {"isph", "pbf", "gas", "smoke", "spring", "pressure-grid"});
  } else {
    return false;
  }
}

}  // namespace slosh
