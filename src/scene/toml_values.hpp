#pragma once

#include <toml++/toml.h>

#include <array>
#include <glm/vec3.hpp>
#include <span>
#include <string>
#include <string_view>

#include "core/parameter.hpp"

namespace slosh {

/// Whether a scene is 2-D or 3-D, and the vector that says so.
struct Dimensions {
  int count = 3;
  std::string key;
};

/// A value in a scene file. Each `as_` function throws SceneError if it is something else.
struct TomlValue {
  const toml::node& node;
  std::string key;  // in full, for messages

  bool as_truth() const;
  double as_number() const;
  /// In kelvin.
  double as_temperature() const;
  int as_whole_number() const;
  const std::string& as_text() const;
  glm::dvec3 as_vector(const Dimensions& dimensions, PlanarForm form) const;
  std::array<bool, 3> as_axes() const;
  const toml::table& as_table() const;
  const toml::array& as_list_of_tables() const;

  /// The index of the value in `names`, in any spelling that `canonical_name` allows.
  std::size_t as_one_of(std::span<const std::string_view> names) const;

  [[noreturn]] void refuse_type(std::string_view expected) const;
};

}  // namespace slosh
