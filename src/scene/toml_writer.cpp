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

class Writer {
 public:
  explicit Writer(int dimensions) : dimensions_(dimensions) {}

  template <class Table>
  TableText text_of(const Table& table) const {
    TableText text;
    add_members(table, text);
    return text;
  }

 private:
  template <class Table>
  void add_members(const Table& table, TableText& text) const {
    for_each_parameter(table, [&](const auto& member) {
      this->add(member.of(table), member.key, member.planar_form, text);
    });
  }

  template <class Table>
  void add_section(const std::string& heading, const Table& table, TableText& text) const {
    text.inner_tables += fmt::format("\n[{}]\n{}", heading, text_of(table).str());
  }

  template <class Value>
  void add(const Value& value, std::string_view key, PlanarForm form, TableText& text) const {
    if constexpr (OptionalValue<Value>) {
      if (value) add(*value, key, form, text);
    } else if constexpr (std::is_same_v<Value, Shape>) {
      const TableText shape = std::visit([&](const auto& s) { return text_of(s); }, value);
      text.keys.push_back(
          fmt::format("{} = {{ {} }}", shape_keys.at(value.index()), fmt::join(shape.keys, ", ")));
    } else if constexpr (NamedTables<Value>) {
      for (const auto& [name, table] : value) {
        add_section(fmt::format("{}.{}", key, key_text(name)), table, text);
      }
    } else if constexpr (ListedTables<Value>) {
      for (const auto& table : value) add_section(fmt::format("[{}]", key), table, text);
    } else if constexpr (!ParameterTable<Value>) {
      text.keys.push_back(fmt::format("{} = {}", key, toml_text_of(value, dimensions_, form)));
    } else if (key.empty()) {
      add_members(value, text);
    } else {
      add_section(std::string(key), value, text);
    }
  }

  int dimensions_;
};

}  // namespace

std::string to_toml(const Scene& scene) {
  Scene written = scene;
  for (const auto& built_in : built_in_materials()) {
    std::erase_if(written.materials, [&](const auto& material) { return material == built_in; });
  }
  return Writer(scene.dimensions).text_of(written).str();
}

}  // namespace slosh
