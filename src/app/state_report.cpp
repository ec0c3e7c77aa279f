#include "app/state_report.hpp"

#include <fstream>
#include <glm/trigonometric.hpp>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "scene/choices.hpp"

namespace slosh {
namespace {

using Json = nlohmann::json;

Json list(glm::dvec2 vector) { return {vector.x, vector.y}; }
Json list(glm::dvec3 vector) { return {vector.x, vector.y, vector.z}; }

Json describe_scene(const Scene& scene) {
  return {{"name", scene.name},
          {"spacing", scene.spacing},
          {"method", choice_of(scene.solver.method).name},
          {"kernel", choice_of(scene.solver.kernel).name},
          {"support", scene.solver.support_or_default()},
          {"viscosity", scene.material().viscosity},
          {"contact_angle", scene.domain.contact_angle},
          {"wall_model", choice_of(scene.solver.wall_model).name},
          {"gravity", list(scene.gravity)}};
}

Json describe_fluid(const Statistics& statistics, const Diagnostics& diagnostics) {
  return {{"time", statistics.time},
          {"steps", statistics.steps},
          {"particles", statistics.particles},
          {"emitted", statistics.emitted},
          {"removed", statistics.removed},
          {"iterations", statistics.iterations},
          {"viscosity_iterations", statistics.viscosity_iterations},
          {"has_tension", statistics.has_tension},
          {"has_heat", statistics.has_heat},
          {"has_dye", statistics.has_dye},
          {"compression", statistics.compression},
          {"mean_neighbours", statistics.mean_neighbours},
          {"max_speed", statistics.max_speed},
          {"kinetic_energy", diagnostics.kinetic_energy},
          {"internal_energy", diagnostics.internal_energy},
          {"centre_of_mass", list(diagnostics.centre_of_mass)}};
}

Json describe_materials(const RunnerState& state) {
  Json materials = Json::object();
  for (const std::string& name : state.materials) {
    const Material& material = state.scene->materials.at(name);
    materials[name] = {{"density", material.density},
                       {"viscosity", material.viscosity},
                       {"surface_tension", material.surface_tension},
                       {"colour", list(material.colour)}};
  }
  return materials;
}

Json describe_view(const Sandbox& sandbox, double picture_share) {
  const View view = sandbox.view();
  const FrameInfo& frame = sandbox.state().frame->info();
  return {{"mode", choice_of(view.mode()).name},
          {"arrived", sandbox.look_has_arrived()},
          {"time", frame.time},
          {"triangles", frame.mesh_triangles},
          {"colour_range", {view.colours.low, view.colours.high}},
          {"scale", picture_share}};
}

void describe_objects(Sandbox& sandbox, const Viewport& viewport, Json& report) {
  const RunnerState& state = sandbox.state();
  const Scene& scene = *state.scene;
  const Pose& tank = state.frame->info().tank;
  const auto place = [&](const glm::dvec3& point) {
    return Json{{"at", list(point)},
                {"cursor", list(viewport.cursor_at(sandbox.camera().spot_of(point)))}};
  };
  report["tank_turn"] = list(glm::degrees(turn_of(tank.rotation)));
  report["solids"] = report["emitters"] = report["probes"] = Json::object();
  for (std::size_t i = 0; i < state.solids.size(); ++i) {
    report["solids"][scene.solids.at(i).name] = place(state.solids[i].centre);
  }
  for (const Emitter& emitter : scene.emitters) {
    report["emitters"][emitter.name] = place(tank(emitter.at));
    report["emitters"][emitter.name]["speed"] = emitter.speed;
  }
  for (std::size_t i = 0; state.probes && i < state.probes->columns().size(); ++i) {
    report["probes"][state.probes->columns()[i].name] = state.probes->latest().at(i);
  }
  report["plots_shown"] = sandbox.plots_shown();
  const std::optional<Highlight> lit = sandbox.mouse_tool().highlight();
  report["highlight"] = lit ? Json(name_of(*lit, scene)) : Json();
}

Json describe_benchmarks(const Sandbox& sandbox, const Benchmarks& benchmarks) {
  const std::optional<double> recording = benchmarks.live().recording_length();
  return {{"recording", recording ? Json(*recording) : Json()},
          {"sweep", benchmarks.sweeping() ? Json(benchmarks.progress().done) : Json()},
          {"cases", benchmarks.report_is_current() ? benchmarks.report().cases.size() : 0},
          {"saved_as", benchmarks.saved_as().string()},
          {"compared", benchmarks.compared_file().string()},
          {"shown", sandbox.results_shown}};
}

}  // namespace

void StateReport::write(Sandbox& sandbox, const Benchmarks& benchmarks, const Input& input,
                        const Viewport& viewport, const WidgetPlaces& places,
                        double picture_share) {
  if (is_ready(next_fluid_)) fluid_ = next_fluid_.get();
  if (!next_fluid_.valid()) {
    next_fluid_ = sandbox.runner().ask([](Simulation& simulation) {
      return FluidSummary{simulation.statistics(), simulation.diagnostics()};
    });
  }

  const RunnerState& state = sandbox.state();
  const Camera& camera = sandbox.camera();
  Json report{
      {"frame", ++frames_},
      {"cursor", list(input.cursor)},
      {"button_down", input.any_button_down},
      {"scene", describe_scene(*state.scene)},
      {"materials", describe_materials(state)},
      {"playback", state.playback_speed},
      {"loads", state.loads},
      {"paused", state.paused},
      {"settled", state.settled},
      {"real_time_factor", state.real_time_factor},
      {"device", state.device.name},
      {"why_not_cuda", state.device.why_not_cuda},
      {"camera", list(camera.position())},
      {"colour", choice_of(sandbox.look().view.colour.value()).label},
      {"view", describe_view(sandbox, picture_share)},
      {"video", sandbox.video_length ? Json(*sandbox.video_length) : Json()},
      {"benchmark", describe_benchmarks(sandbox, benchmarks)},
      {"tool", state.tool_position ? list(*state.tool_position) : Json()},
      {"fluid", describe_fluid(fluid_.statistics, fluid_.diagnostics)},
      {"fluid_cursor", list(viewport.cursor_at(camera.spot_of(fluid_.diagnostics.centre_of_mass)))},
      {"notices", Json::array()}};
  describe_objects(sandbox, viewport, report);
  for (const Notice& notice : sandbox.notices()) report["notices"].push_back(notice.text);
  for (const auto& [name, place] : places) {
    report["widgets"][name] = {place.x, place.y, place.z, place.w};
  }

  const std::filesystem::path draft = file_.string() + ".new";
  std::ofstream stream(draft);
  stream << report.dump(1, ' ', false, Json::error_handler_t::replace) << '\n';
  stream.close();
  if (!stream) throw std::runtime_error("cannot write " + draft.string());
  std::filesystem::rename(draft, file_);
}

}  // namespace slosh
