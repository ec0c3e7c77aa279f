#include "scene/toml_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <vector>

#include "core/suggestion.hpp"
#include "scene/key_list.hpp"
#include "scene/key_path.hpp"
#include "scene/material_uses.hpp"
#include "scene/parameters.hpp"
#include "scene/toml_values.hpp"
#include "scene/unavailable.hpp"
#include "scene/validation.hpp"

namespace slosh {
namespace {

template <class Table>
void list_keys(const Table& table, std::vector<std::string_view>& keys) {
  for_each_parameter(table, [&]<class Value>(const Parameter<Table, Value>& member) {
    if (!member.key.empty()) {
      keys.push_back(member.key);
      return;
    }
    if constexpr (ParameterTable<Value>) list_keys(member.of(table), keys);
    if constexpr (std::is_same_v<Value, Shape>) {
      keys.insert(keys.end(), shape_keys.begin(), shape_keys.end());
    }
  });
}

/// For a key that is spelt right but stands in the wrong table.
std::string where_it_belongs(std::string_view key) {
  std::vector<std::string> places;
  for (const KeyEntry& entry : list_scene_keys()) {
    if (entry.key == key) return " This key belongs at the top of the file, before any table.";
    if (entry.key.ends_with("." + std::string(key))) places.push_back(entry.key);
  }
  return places.empty() ? "" : fmt::format(" Elsewhere there is {}.", fmt::join(places, ", "));
}

template <class Table>
void refuse_unknown_keys(const TomlValue& source, const Table& table) {
  std::vector<std::string_view> known;
  list_keys(table, known);
  for (const auto& entry : source.as_table()) {
    const std::string_view key = entry.first.str();
    if (std::find(known.begin(), known.end(), key) != known.end()) continue;
    throw SceneError(child_key(source.key, key),
                     is_unavailable<Table>(key)
                         ? "this version of Slosh does not have this feature. Remove the key."
                         : "unknown key. " + suggest(key, known) + where_it_belongs(key));
  }
}

template <class Enum>
Enum read_choice(const TomlValue& source) {
  std::vector<std::string_view> names;
  for (const auto& choice : choices(Enum{})) names.push_back(choice.name);
  if (is_unavailable<Enum>(canonical_name(source.as_text()))) {
    throw SceneError(source.key,
                     fmt::format("this version of Slosh does not have \"{}\". Use one of: {}.",
                                 source.as_text(), fmt::join(names, ", ")));
  }
  return choices(Enum{}).at(source.as_one_of(names)).value;
}

/// The name under which `tables` holds `name`, in any spelling; `name` itself if it is new.
template <NamedTables Tables>
std::string spelling_in(const Tables& tables, const std::string& name) {
  const std::string canonical = canonical_name(name);
  return !tables.contains(name) && tables.contains(canonical) ? canonical : name;
}

class Reader {
 public:
  explicit Reader(Dimensions dimensions) : dimensions_(std::move(dimensions)) {}

  template <class Value>
  void read(const TomlValue& source, Value& value, PlanarForm form = PlanarForm::xy) const {
    if constexpr (std::is_same_v<Value, double>) {
      value = source.as_number();
    } else if constexpr (std::is_same_v<Value, bool>) {
      value = source.as_truth();
    } else if constexpr (std::is_same_v<Value, int>) {
      value = source.as_whole_number();
    } else if constexpr (std::is_same_v<Value, std::string>) {
      value = source.as_text();
    } else if constexpr (std::is_same_v<Value, glm::dvec3>) {
      value = source.as_vector(dimensions_, form);
    } else if constexpr (std::is_same_v<Value, std::array<bool, 3>>) {
      value = source.as_axes();
    } else if constexpr (std::is_enum_v<Value>) {
      value = read_choice<Value>(source);
    } else if constexpr (OptionalValue<Value>) {
      read(source, value.emplace(), form);
    } else if constexpr (NamedTables<Value>) {
      read_named(source, value);
    } else if constexpr (ListedTables<Value>) {
      for (const toml::node& node : source.as_list_of_tables()) {
        const TomlValue element{node, element_key(source.key, value.size())};
        read(element, value.emplace_back());
      }
    } else if constexpr (std::is_same_v<Value, Shape>) {
      read_shape(source, value);
    } else {
      refuse_unknown_keys(source, value);
      read_members(source, value);
    }
  }

 private:
  template <class Table, class Value>
  void read_member(const TomlValue& source, const Parameter<Table, Value>& member,
                   Value& value) const {
    if constexpr (std::is_same_v<Table, Material> && OptionalValue<Value>) {
      if (canonical_name(source.node.value_or("")) == no_melting_point) return value.reset();
    }
    if constexpr (std::is_same_v<Value, double> || std::is_same_v<Value, std::optional<double>>) {
      if (member.unit == kelvin) {
        value = source.as_temperature();
        return;
      }
    }
    read(source, value, member.planar_form);
  }

  template <class Table>
  void read_members(const TomlValue& source, Table& table) const {
    for_each_parameter(table, [&]<class Value>(const Parameter<Table, Value>& member) {
      Value& value = member.of(table);
      const std::string key = member_key(source.key, member.key);
      if (member.key.empty()) {
        if constexpr (ParameterTable<Value>) {
          this->read_members(source, value);
        } else {
          this->read(source, value);
        }
      } else if (const toml::node* node = source.as_table().get(member.key)) {
        this->read_member({*node, key}, member, value);
      } else if (member.required) {
        throw SceneError(key, fmt::format("this key is missing. Add it. {}", member.help));
      }
    });
  }

  template <class Tables>
  void read_named(const TomlValue& source, Tables& tables) const {
    const Tables built_in = tables;
    std::set<std::string> seen;
    for (const auto& [key, node] : source.as_table()) {
      const TomlValue element{node, child_key(source.key, key.str())};
      const std::string name = spelling_in(built_in, std::string(key.str()));
      if (!seen.insert(name).second) {
        throw SceneError(element.key, "this name is there twice, in two spellings. Keep to one.");
      }
      read(element, tables[name]);
    }
  }

  /// `owner` is the table that holds the shape's key.
  void read_shape(const TomlValue& owner, Shape& shape) const {
    int count = 0;
    for_each_shape([&]<class Kind>(std::string_view key, Kind blank) {
      if (const toml::node* node = owner.as_table().get(key)) {
        this->read({*node, child_key(owner.key, key)}, blank);
        shape = blank;
        ++count;
      }
    });
    if (count != 1) {
      throw SceneError(owner.key, fmt::format("it has {} shapes. Give it exactly one of: {}.",
                                              count, fmt::join(shape_keys, ", ")));
    }
  }

  Dimensions dimensions_;
};

/// The first point or direction under `node`.
std::optional<Dimensions> find_vector(const toml::node& node, const std::string& key) {
  if (const toml::table* table = node.as_table()) {
    for (const auto& [name, child] : *table) {
      if (is_one_of(name.str(), {parameters::solid_colour.key, "rotation", "spin", "swing"}))
        continue;
      if (auto found = find_vector(child, child_key(key, name.str()))) return found;
    }
  } else if (const toml::array* list = node.as_array(); list && list->is_array_of_tables()) {
    for (std::size_t i = 0; i < list->size(); ++i) {
      if (auto found = find_vector((*list)[i], element_key(key, i))) return found;
    }
  } else if (list) {
    return Dimensions{list->size() == 2 ? 2 : 3, key};
  }
  return std::nullopt;
}

void require_corners(const toml::table& document) {
  const toml::table* domain = document[parameters::domain.key].as_table();
  if (!domain || domain->contains(parameters::box_min.key) ||
      domain->contains(parameters::box_max.key))
    return;
  refuse_unknown_keys({*domain, "domain"}, Domain{});
  throw SceneError(
      "domain.min",
      "this key is missing. Give the domain a min and a max. A scene with a container "
      "can instead leave the domain out, and give the container its walls and motion.");
}

}  // namespace

Dimensions dimensions_of(const toml::table& document) {
  for (const char* key :
       {"domain.min", "solid", "fluid", "emitter", "gravity", "drain", "impulse", "probe"}) {
    const toml::node* node = document.at_path(key).node();
    if (auto found = node ? find_vector(*node, key) : std::nullopt) return *found;
  }
  return {3, "the default gravity"};
}

Scene read_scene(const toml::table& document) {
  require_corners(document);
  const Dimensions dimensions = dimensions_of(document);
  Scene scene;
  scene.dimensions = dimensions.count;
  Reader(dimensions).read({document, ""}, scene);
  scene.domain.given = document.contains(parameters::domain.key);
  for_each_material_use(scene, [&](std::string& material, const std::string& /*key*/) {
    material = spelling_in(scene.materials, material);
  });
  return scene;
}

}  // namespace slosh
