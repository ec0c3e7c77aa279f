#include "scene/toml_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/suggestion.hpp"
#include "scene/key_path.hpp"
#include "scene/shape_parameters.hpp"
#include "scene/temperature.hpp"
#include "scene/toml_text.hpp"
#include "scene/validation.hpp"

namespace slosh {
namespace {

std::string description_of(const toml::node& node) {
  if (const auto* text = node.as_string()) return "the text " + toml_text(text->get());
  if (const auto* list = node.as_array()) return fmt::format("a list of {}", list->size());
  if (node.is_number()) return "the number " + toml_text(TomlValue{node}.as_number());
  if (node.is_table()) return "a table";
  return node.is_boolean() ? "true or false" : "a date or time";
}

}  // namespace

void TomlValue::refuse_type(std::string_view expected) const {
  throw SceneError(key, fmt::format("found {}. Write {}.", description_of(node), expected));
}

bool TomlValue::as_truth() const {
  if (!node.is_boolean()) refuse_type("true or false, without quotes");
  return node.as_boolean()->get();
}

double TomlValue::as_number() const {
  if (const auto* whole = node.as_integer()) return static_cast<double>(whole->get());
  if (const auto* real = node.as_floating_point()) return real->get();
  refuse_type("a number such as 0.5, in SI units, without quotes or a unit");
}

double TomlValue::as_temperature() const {
  if (!node.is_number()) {
    if (const auto temperature = parse_temperature(node.value_or(""))) return *temperature;
    refuse_type(R"(a number in kelvin, such as 353.15, or text with a scale, such as "80 C")");
  }
  const double number = as_number();
  // What is wrong on any scale is left to the check of its range.
  if (number > -zero_celsius && number < least_bare_temperature) {
    throw SceneError(
        key, fmt::format("a temperature is in kelvin. Did you mean {0:g} °C? Then write {1:g} or "
                         "\"{0:g} C\".{2}",
                         number, number + zero_celsius,
                         temperature_range.contains(number)
                             ? fmt::format(" If it really is that cold, write \"{:g} K\".", number)
                             : ""));
  }
  return number;
}

int TomlValue::as_whole_number() const {
  const double number = node.is_number() ? as_number() : std::nan("");
  if (number != std::floor(number) || std::abs(number) > std::numeric_limits<int>::max()) {
    refuse_type("one whole number, without quotes or a unit");
  }
  return static_cast<int>(number);
}

const std::string& TomlValue::as_text() const {
  if (!node.is_string()) refuse_type("text in quotes");
  return node.as_string()->get();
}

glm::dvec3 TomlValue::as_vector(const Dimensions& dimensions, PlanarForm form) const {
  const bool planar = dimensions.count == 2;
  if (planar && form == PlanarForm::z) {
    if (!node.is_number()) {
      refuse_type(
          fmt::format("one number, because a 2-D scene turns only about z, and {} makes it 2-D",
                      dimensions.key));
    }
    return {0, 0, as_number()};
  }
  const toml::array* list = node.as_array();
  const int size = list ? static_cast<int>(list->size()) : 0;
  if (form == PlanarForm::xyz && size != 3) refuse_type("three numbers, such as [1, 0.5, 0]");
  if (size != 2 && size != 3)
    refuse_type(planar ? "two numbers, [x, y]" : "three numbers, [x, y, z]");
  if (size != dimensions.count && form != PlanarForm::xyz &&
      !(planar && form == PlanarForm::either)) {
    throw SceneError(
        key, fmt::format("it has {0} components, but {2} has {1}, which makes the scene {1}-D. "
                         "Give every vector the same number.",
                         size, dimensions.count, dimensions.key));
  }
  glm::dvec3 vector(0);
  for (int axis = 0; axis < size; ++axis) {
    vector[axis] = TomlValue{(*list)[axis], element_key(key, axis)}.as_number();
  }
  return vector;
}

std::array<bool, 3> TomlValue::as_axes() const {
  if (!node.is_array()) refuse_type(R"(a list of axes, such as ["x", "z"])");
  std::array<bool, 3> axes{};
  for (const toml::node& axis : *node.as_array())
    axes.at(TomlValue{axis, key}.as_one_of(axis_names)) = true;
  return axes;
}

const toml::table& TomlValue::as_table() const {
  if (!node.is_table())
    refuse_type("a table of keys: under a [heading] in single brackets, or in { }");
  return *node.as_table();
}

const toml::array& TomlValue::as_list_of_tables() const {
  if (!node.is_array())
    refuse_type(fmt::format("each one under a [[{}]] heading, in double brackets", key));
  return *node.as_array();
}

std::size_t TomlValue::as_one_of(std::span<const std::string_view> names) const {
  const std::string& text = as_text();
  const auto found = std::find(names.begin(), names.end(), canonical_name(text));
  if (found == names.end()) {
    throw SceneError(key, fmt::format("{} is unknown. {}", toml_text(text), suggest(text, names)));
  }
  return found - names.begin();
}

}  // namespace slosh
