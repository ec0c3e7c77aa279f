#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "core/version.hpp"
#include "scene/built_in.hpp"
#include "scene/choices.hpp"
#include "scene/key_reference.hpp"
#include "scene/seeding.hpp"

namespace slosh {
namespace {

void print_entry(std::string_view name, std::string_view text) {
  fmt::print("  {:<19} {}\n", name, text);
}

template <class Choices>
void print_choices(std::string_view heading, const Choices& all) {
  fmt::print("\n{}\n", heading);
  for (const auto& choice : all) print_entry(choice.name, choice.help);
}

std::string summary_of(const Material& material) {
  std::string text = fmt::format("{:g} kg/m³, {:g} Pa s, {:g} N/m", material.density,
                                 material.viscosity, material.surface_tension);
  if (material.yield_stress > 0) text += fmt::format(", yields at {:g} Pa", material.yield_stress);
  if (material.melting_point) text += fmt::format(", melts at {:g} K", *material.melting_point);
  return text;
}

}  // namespace

void info_command(const Arguments& arguments) {
  if (arguments.keys) {
    fmt::print("{}", key_reference());
    return;
  }
  fmt::print("Slosh {}\n\nBack ends (--backend; auto takes cuda if it is usable, else cpu)\n",
             version());
  for (const BackendStatus& status : probe_backends()) {
    print_entry(status.backend, (status.usable ? "" : "not usable: ") + status.detail);
  }

  fmt::print("\nInstruction sets, best first (--instruction-set)\n  {}\n",
             fmt::join(cpu_instruction_sets(), ", "));

  print_choices("Solvers (solver.method)", solver_methods);

  fmt::print("\nKernels (solver.kernel)\n");
  for (const KernelDescription& kernel : kernel_catalogue) {
    print_entry(kernel.name, fmt::format("{}, support {}. {}", kernel.label, kernel.default_support,
                                         kernel.help));
  }

  print_choices("Surface tension models (solver.tension_model)", tension_models);
  print_choices("Viscosity solvers (solver.viscosity_solver)", viscosity_solvers);
  print_choices("Density filters (solver.density_filter)", density_filters);

  fmt::print("\nBuilt-in materials (material)\n");
  for (const auto& [name, material] : built_in_materials()) print_entry(name, summary_of(material));

  fmt::print("\nBuilt-in scenes\n");
  for (const BuiltInScene& scene : built_in_scenes()) {
    const double count = estimate_particle_count(load_built_in_scene(scene.name));
    print_entry(scene.name, count == 0 ? scene.title + ", empty at first"
                                       : fmt::format("{}, about {:.0f} thousand particles",
                                                     scene.title, std::max(count / 1000, 1.0)));
  }
}

}  // namespace slosh
