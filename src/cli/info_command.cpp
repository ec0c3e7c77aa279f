#include <fmt/format.h>

#include "cli/commands.hpp"
#include "core/version.hpp"
#include "scene/built_in.hpp"
#include "scene/choices.hpp"
#include "scene/key_reference.hpp"
#include "scene/seeding.hpp"

namespace slosh {
namespace {

void print_entry(std::string_view name, std::string_view text) {
  fmt::print("  {:<18}{}\n", name, text);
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

  fmt::print("\nSolvers (solver.method)\n");
  for (const auto& method : solver_methods) print_entry(method.name, method.help);

  fmt::print("\nKernels (solver.kernel)\n");
  for (const KernelDescription& kernel : kernel_catalogue) {
    print_entry(kernel.name, fmt::format("{}, support {}. {}", kernel.label, kernel.default_support,
                                         kernel.help));
  }

  fmt::print("\nBuilt-in scenes\n");
  for (const BuiltInScene& scene : built_in_scenes()) {
    const double count = estimate_particle_count(load_built_in_scene(scene.name));
    print_entry(scene.name,
                fmt::format("{}, about {:.0f} thousand particles", scene.title, count / 1000));
  }
}

}  // namespace slosh
