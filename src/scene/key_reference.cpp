#include "scene/key_reference.hpp"

#include <fmt/format.h>

#include "scene/key_list.hpp"
#include "scene/limits.hpp"
#include "scene/parameters.hpp"
#include "scene/toml_text.hpp"

namespace slosh {
namespace {

std::string keys_section() {
  std::string text =
      "## Keys\n\n| Key | Values | Unit | Default | Meaning |\n|---|---|---|---|---|\n";
  for (const KeyEntry& entry : list_scene_keys()) {
    text += fmt::format("| `{}` | {} | {} | {} | {} |\n", entry.key, entry.values, entry.unit,
                        entry.default_text, entry.help);
  }
  return text;
}

template <class Value>
const auto& choices_for(const Value& value) {
  if constexpr (OptionalValue<Value>) {
    return choices(typename Value::value_type{});
  } else {
    return choices(value);
  }
}

std::string choices_section() {
  std::string text = "\n## Choices\n\n| Key | Value | Meaning |\n|---|---|---|\n";
  const auto add = [&](std::string_view table, const auto& parameter) {
    for (const auto& choice : choices_for(parameter.default_value())) {
      text +=
          fmt::format("| `{}.{}` | `{}` | {} |\n", table, parameter.key, choice.name, choice.help);
    }
  };
  add("domain.FACE", parameters::wall_type);
  add("solver", parameters::method);
  add("solver", parameters::equation_of_state);
  add("solver", parameters::density_method);
  add("solver", parameters::search);
  add("solver", parameters::wall_model);
  add("solver", parameters::tension_model);
  add("solver", parameters::viscosity_solver);
  add("solver", parameters::density_filter);
  add("probe[N]", parameters::probe_kind);
  add("view", parameters::view_mode);
  add("view", parameters::view_colour);
  return text;
}

std::string kernels_section() {
  std::string text =
      "\n## Kernels\n\n| `solver.kernel` | Kernel | Default support | Least support | Note "
      "|\n|---|---|---|---|---|\n";
  for (const KernelDescription& kernel : kernel_catalogue) {
    text += fmt::format("| `{}` | {} | {} | {} | {} |\n", kernel.name, kernel.label,
                        kernel.default_support, kernel.min_support, kernel.help);
  }
  return text;
}

template <class Value>
std::string constant_text(const Value& value) {
  if constexpr (OptionalValue<Value>) {
    return value ? constant_text(*value) : std::string(no_melting_point);
  } else {
    return toml_text_of(value, 3, PlanarForm::xyz);
  }
}

std::string materials_section() {
  const std::map<std::string, Material> materials = built_in_materials();
  std::string text = "\n## Built-in materials\n\n| Key | Unit |";
  std::string rule = "\n|---|---|";
  for (const auto& entry : materials) {
    text += fmt::format(" `{}` |", entry.first);
    rule += "---|";
  }
  text += rule;
  for_each_parameter(Material{}, [&](const auto& constant) {
    text += fmt::format("\n| `{}` | {} |", constant.key, constant.unit);
    for (const auto& entry : materials)
      text += fmt::format(" {} |", constant_text(constant.of(entry.second)));
  });
  return text + "\n";
}

std::string limits_section() {
  return fmt::format(R"(
## Limits

| What | Limit |
|---|---|
| Each side of the domain | {:g} to {:g} spacings |
| A periodic axis | at least twice the support |
| Each fluid | inside the domain, and at least one spacing thick |
| All fluids together | {:g} spacings along each axis |
| Particles | {:g}, and no more than fit in memory |
| Solids, emitters, drains, impulses, probes | {} of each |
| Materials in use | {}, the densest at most {:g} times as dense as the lightest |
| File size | {} MiB for a scene, and {} MiB for a motion table |
| Nesting | 256 levels of brackets, and {} dots on a line |
)",
                     limits::min_domain_spacings, limits::max_domain_spacings,
                     limits::max_fluid_spacings, limits::max_particles, limits::max_parts,
                     limits::max_materials, limits::max_density_ratio, limits::max_file_bytes >> 20,
                     limits::max_table_bytes >> 20, limits::max_dots_per_line);
}

}  // namespace

std::string key_reference() {
  return keys_section() + choices_section() + kernels_section() + materials_section() +
         limits_section();
}

}  // namespace slosh
