#pragma once

#include <string>

#include "scene/domain_parameters.hpp"
#include "scene/key_path.hpp"

namespace slosh {

/// Calls `visit(name, key)` wherever a fluid, an emitter or a face names a material.
template <class AnyScene, class Visit>
void for_each_material_use(AnyScene& scene, const Visit& visit) {
  const auto visit_all = [&](auto& parts, std::string_view list) {
    for (std::size_t i = 0; i < parts.size(); ++i) {
      visit(parts[i].material, element_key(list, i) + ".material");
    }
  };
  visit_all(scene.fluids, "fluid");
  visit_all(scene.emitters, "emitter");
  for_each_parameter(scene.domain, [&]<class Value>(const Parameter<Domain, Value>& member) {
    if constexpr (std::is_same_v<Value, Face>) {
      auto& material = member.of(scene.domain).material;
      if (material) visit(*material, child_key("domain", member.key) + ".material");
    }
  });
}

}  // namespace slosh
