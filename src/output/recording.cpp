#include "output/recording.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "core/errors.hpp"
#include "core/suggestion.hpp"
#include "core/text.hpp"
#include "output/csv.hpp"

namespace slosh {
namespace {

/// A frame that misses the end only by rounding is taken at the end.
double frame_time(std::uint64_t frame, const RecordingPlan& plan) {
  const double time = static_cast<double>(frame) / plan.fps;
  return std::abs(time - plan.end_time) <= 1e-14 * plan.end_time ? plan.end_time : time;
}

/// Returns why it stopped short of `time`; nothing if it got there.
std::string advance(Simulation& simulation, double time, const std::function<bool()>& keep_going) {
  try {
    while (simulation.statistics().time < time) {
      if (!keep_going()) return "interrupted";
      simulation.step(time);
    }
  } catch (const StepError& error) {
    return error.what();
  }
  return "";
}

}  // namespace

Exports parse_exports(const std::vector<std::string>& names) {
  constexpr std::array<std::string_view, 1> available{"csv"};
  Exports exports;
  for (const std::string& given : names) {
    const std::string name = canonical_name(trim(given));
    if (name == "csv") {
      exports.particles_csv = true;
    } else if (is_one_of(name,
                         {"vtu", "vtk", "ply", "obj", "solids", "png", "mp4", "checkpoint"})) {
      throw InputError(fmt::format(
          "--export {}: this version of Slosh does not have this format. Use csv.", given));
    } else {
      throw InputError(
          fmt::format("--export {}: unknown format. {}", given, suggest(name, available)));
    }
  }
  return exports;
}

RunOutcome record(Simulation& simulation, const RecordingPlan& plan, const ResultFolder& folder,
                  const std::function<bool()>& keep_going) {
  const auto export_particles = [&](const std::filesystem::path& path) {
    if (!plan.exports.particles_csv) return;
    write_particles_csv(path, simulation.particles(), simulation.scene().fluids.front().material);
  };

  folder.prepare();
  DiagnosticsLog log(folder.diagnostics());
  RunOutcome outcome;
  while (true) {
    const double time = frame_time(outcome.frames, plan);
    outcome.stopped_early = advance(simulation, std::min(time, plan.end_time), keep_going);
    if (!outcome.stopped_early.empty() || time > plan.end_time) break;
    const Diagnostics diagnostics = simulation.diagnostics();
    log.add_row(simulation.statistics(), diagnostics);
    export_particles(folder.particles(outcome.frames++));
  }
  log.close();
  if (!outcome.stopped_early.empty()) export_particles(folder.last_state());
  write_summary(folder.summary(), simulation.scene(), simulation.device(), simulation.statistics(),
                outcome);
  return outcome;
}

}  // namespace slosh
