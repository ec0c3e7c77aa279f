#include "app/scene_menu.hpp"

#include <memory>
#include <optional>

#include "app/scene_edits.hpp"
#include "render/palette.hpp"
#include "scene/built_in.hpp"
#include "scene/toml_document.hpp"
#include "scene/toml_reader.hpp"
#include "simulation/calibration.hpp"

namespace slosh {
namespace {

SceneGroup built_in_group(const BuiltInScene& scene) {
  try {
    // Loading it would also build its meshes and fills.
    return group_of(read_scene(parse_document(std::string(scene.toml), scene.name)));
  } catch (const std::exception&) {
    return SceneGroup::water;  // the mistake is reported, with its line, to whoever opens it
  }
}

}  // namespace

SceneGroup group_of(const Scene& scene) {
  constexpr double widest_drop_spacing = 0.001;  // m
  constexpr double thick = 0.5;                  // Pa s
  if (has_temperatures(scene)) return SceneGroup::heat;
  const Material& material = scene.material();
  const bool thin = material.viscosity < thick && material.yield_stress == 0;
  if (thin && scene.spacing <= widest_drop_spacing) return SceneGroup::drops;
  // Benchmarks of the flow itself thicken a fluid only to set their Reynolds number.
  const bool real = !thin && scene.gravity != glm::dvec3(0);
  const bool mixed = scene.material_names().size() > 1 || is_dyed(scene);
  return real || mixed ? SceneGroup::liquids : SceneGroup::water;
}

std::vector<MenuScene> make_scene_menu(const AppOptions& options, bool software_renderer) {
  const std::vector<BuiltInScene> built_in = built_in_scenes();
  const std::string& default_name = built_in.front().name;
  const Scene first =
      options.scene ? *options.scene : load_built_in_scene(default_name, options.overrides);

  Scene probe = load_built_in_scene(default_name);
  if (!options.scene) probe.solver = first.solver;
  probe.solver.time_step.reset();  // a fixed step would not suit every resolution tried

  // The machine is measured once, when a scene first needs it.
  const auto in_real_time = [probe, software_renderer, backend = options.backend,
                             budget =
                                 std::make_shared<std::optional<Budget>>()](const Scene& scene) {
    if (!*budget) {
      *budget = find_budget(probe, software_renderer,
                            [&](const Scene& trial) { return measure_cost(trial, backend); });
    }
    return fit_to_budget(scene, **budget);
  };

  const bool as_given = options.scene || sets_spacing(options.overrides);
  std::vector<MenuScene> menu{
      {first.name, [=](const Progress&) { return as_given ? first : in_real_time(first); }}};
  if (const std::optional<SceneSource>& source = options.source) {
    // Its name is known only once it has loaded.
    menu.front() = {source->origin, [source = *source](const Progress& progress) {
                      return load_scene(source, progress);
                    }};
  }
  for (const BuiltInScene& other : built_in) {
    const SceneGroup group = built_in_group(other);
    if (other.title == menu.front().title || other.name == menu.front().title) {
      menu.front().group = group;
      continue;
    }
    menu.push_back({other.title,
                    [=](const Progress& progress) {
                      return in_real_time(load_scene(open_built_in_scene(other.name), progress));
                    },
                    group});
  }
  return menu;
}

}  // namespace slosh
