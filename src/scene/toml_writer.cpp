#include "scene/toml_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "scene/parameters.hpp"
#include "scene/toml_text.hpp"

namespace slosh {
namespace {

/// TOML wants a table's own keys before the tables within it.
struct TableText {
  std::vector<std::string> keys;
  std::string inner_tables;

  std::string str() const { return fmt::format("{}\n{}", fmt::join(keys, "\n"), inner_tables); }
};

std::string key_text(std::string_view key) {
  constexpr std::string_view bare =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  const bool is_bare = !key.empty() && key.find_first_not_of(bare) == std::string_view::npos;
  return is_bare ? std::string(key) : toml_text(key);
}

/// Which keys of a table are written.
enum class Detail {
  changed,  // those that are required or not at their default
  present,  // all that have a value
  all,      // absent ones too, with a blank value
};

class Writer {
 public:
  Writer(int dimensions, Detail detail) : dimensions_(dimensions), detail_(detail) {}

  template <class Table>
  TableText text_of(const Table& table) const {
    TableText text;
    add_members(table, text);
    return text;
  }

 private:
  /// For the parts that a scene has many of, most of whose keys do not apply.
  Writer brief() const { return {dimensions_, detail_ == Detail::all ? detail_ : Detail::changed}; }

  /// For a temperature that would not read back as it is, if it were written as a number or left
  /// out.
  template <class Table, class Value>
  std::optional<std::string> words_for(const Parameter<Table, Value>& member,
                                       const Value& value) const {
    if constexpr (std::is_same_v<Value, double> || std::is_same_v<Value, std::optional<double>>) {
      if (member.unit != kelvin || detail_ == Detail::all) return std::nullopt;
      const std::optional<double> temperature = value;
      if (!temperature && std::is_same_v<Table, Material>) return std::string(no_melting_point);
      if (temperature && *temperature < least_bare_temperature)
        return fmt::format("{} {}", *temperature, kelvin);
    }
    return std::nullopt;
  }

  template <class Table>
  void add_members(const Table& table, TableText& text) const {
    const Table defaults{};
    for_each_parameter(table, [&](const auto& member) {
      const bool optional = !member.required && !member.key.empty();
      if (detail_ == Detail::changed && optional && member.of(table) == member.of(defaults)) return;
      if (const auto words = this->words_for(member, member.of(table))) {
        text.keys.push_back(fmt::format("{} = {}", member.key, toml_text(*words)));
        return;
      }
      this->add<std::is_same_v<Table, Scene>>(member.of(table), member.key, member.planar_form,
                                              text);
    });
  }

  template <class Table>
  void add_section(const std::string& heading, const Table& table, TableText& text) const {
    text.inner_tables += fmt::format("\n[{}]\n{}", heading, text_of(table).str());
  }

  template <class Table>
  void add_inline(std::string_view key, const Table& table, TableText& text) const {
    const TableText inner = brief().text_of(table);
    // A face always exists, whereas an empty motion differs from none.
    if (std::is_same_v<Table, Face> && inner.keys.empty()) return;
    text.keys.push_back(fmt::format("{} = {{ {} }}", key, fmt::join(inner.keys, ", ")));
  }

  void add_shape(const Shape& shape, TableText& text) const {
    const auto add_kind = [&](std::string_view key, const auto& kind) {
      add_inline(key, kind, text);
    };
    if (detail_ == Detail::all) return for_each_shape(add_kind);
    std::visit([&](const auto& kind) { add_kind(shape_keys.at(shape.index()), kind); }, shape);
  }

  template <bool at_top, class Value>
  void add(const Value& value, std::string_view key, PlanarForm form, TableText& text) const {
    if constexpr (OptionalValue<Value>) {
      if (value || detail_ == Detail::all) {
        add<at_top>(value.value_or(typename Value::value_type{}), key, form, text);
      }
    } else if constexpr (std::is_same_v<Value, Shape>) {
      add_shape(value, text);
    } else if constexpr (NamedTables<Value>) {
      for (const auto& [name, table] : value) {
        add_section(fmt::format("{}.{}", key, key_text(name)), table, text);
      }
    } else if constexpr (ListedTables<Value>) {
      for (const auto& table : detail_ == Detail::all ? Value(1) : value) {
        brief().add_section(fmt::format("[{}]", key), table, text);
      }
    } else if constexpr (!ParameterTable<Value>) {
      text.keys.push_back(fmt::format("{} = {}", key, toml_text_of(value, dimensions_, form)));
    } else if constexpr (at_top) {
      if constexpr (std::is_same_v<Value, Domain>) {
        if (!value.given) return;
      }
      add_section(std::string(key), value, text);
    } else if (key.empty()) {
      add_members(value, text);
    } else {
      add_inline(key, value, text);
    }
  }

  int dimensions_;
  Detail detail_;
};

}  // namespace

std::string to_toml(const Scene& scene) {
  Scene written = scene;
  for (const auto& built_in : built_in_materials()) {
    std::erase_if(written.materials, [&](const auto& material) { return material == built_in; });
  }
  return Writer(scene.dimensions, Detail::present).text_of(written).str();
}

std::string every_key_as_toml(int dimensions) {
  return Writer(dimensions, Detail::all).text_of(Scene{}).str();
}

}  // namespace slosh
