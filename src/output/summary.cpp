#include "output/summary.hpp"

#include <nlohmann/json.hpp>

#include "core/version.hpp"
#include "output/output_file.hpp"
#include "scene/choices.hpp"

namespace slosh {

void write_summary(const std::filesystem::path& path, const Scene& scene, const DeviceInfo& device,
                   const Statistics& statistics, const RunOutcome& outcome) {
  using Json = nlohmann::ordered_json;
  Json stages;
  for (std::size_t stage = 0; stage < stage_names.size(); ++stage) {
    stages[std::string(stage_names[stage])] = statistics.stage_times[stage];
  }
  const TensionModel tension_model =
      scene.solver.tension_model.value_or(TensionModel::colour_field);
  const Json summary{
      {"version", version()},
      {"scene", scene.name},
      {"stopped_early", outcome.stopped_early.empty() ? Json() : Json(outcome.stopped_early)},
      {"backend", device.backend},
      {"device", device.name},
      {"method", choice_of(scene.solver.method).name},
      {"kernel", choice_of(scene.solver.kernel).name},
      {"support", scene.solver.support_or_default()},
      {"spacing", scene.spacing},
      {"dimensions", scene.dimensions},
      {"materials", scene.material_names()},
      {"tension_model", statistics.has_tension ? Json(choice_of(tension_model).name) : Json()},
      {"viscosity_solver", choice_of(scene.solver.viscosity_solver).name},
      {"density_filter", choice_of(scene.solver.density_filter).name},
      {"heat", statistics.has_heat},
      {"dye", statistics.has_dye},
      {"particles", statistics.particles},
      {"overlaps_removed", statistics.overlaps_removed},
      {"emitted", statistics.emitted},
      {"removed", statistics.removed},
      {"solids_outside", statistics.solids_outside},
      {"frames", outcome.frames},
      {"steps", statistics.steps},
      {"retried_steps", statistics.retried_steps},
      {"simulated_s", statistics.time},
      {"wall_s", statistics.wall_time},
      {"mean_iterations", statistics.mean_iterations},
      {"viscosity_iterations", statistics.viscosity_iterations},
      {"mean_neighbours", statistics.mean_neighbours},
      {"mean_compression", statistics.mean_compression},
      {"numerical_viscosity", statistics.numerical_viscosity},
      {"peak_memory_bytes", statistics.peak_memory_bytes},
      {"stage_s", stages},
  };
  // A scene that is named after its file need not have a UTF-8 name.
  const std::string text = summary.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
  write_whole_file(path, [&](OutputFile& file) { file.append(text); });
}

}  // namespace slosh
