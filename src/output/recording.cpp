#include "output/recording.hpp"

#include <fmt/core.h>

#include <cmath>
#include <optional>
#include <stdexcept>
#include <utility>

#include "core/errors.hpp"
#include "output/csv.hpp"
#include "output/exporter.hpp"
#include "output/probe_log.hpp"
#include "output/solid_log.hpp"

namespace slosh {
namespace {

/// A frame that misses the end only by rounding is taken at the end.
double frame_time(std::uint64_t frame, const RecordingPlan& plan) {
  const double time = static_cast<double>(frame) / plan.fps;
  return std::abs(time - plan.end_time) <= 1e-14 * plan.end_time ? plan.end_time : time;
}

/// What a run notes besides its exports.
class Logs {
 public:
  Logs(Simulation& simulation, const Exports& exports, const ResultFolder& folder,
       const Notify& notify)
      : simulation_(simulation),
        notify_(notify),
        diagnostics_(folder.diagnostics()),
        reported_(simulation.scene().solids.size()) {
    if (!simulation.scene().probes.empty()) probes_.emplace(folder.probes(), simulation.scene());
    if (exports.solids) solids_.emplace(simulation, folder);
  }

  void add_step() {
    if (probes_) probes_->add_row(simulation_.statistics().time, simulation_.probes());
    if (simulation_.statistics().solids_outside > 0) report_solids_outside();
  }

  void add_frame() {
    const Diagnostics diagnostics = simulation_.diagnostics();
    diagnostics_.add_row(simulation_.statistics(), diagnostics);
    if (solids_) solids_->add_rows();
  }

  void close() {
    diagnostics_.close();
    if (probes_) probes_->close();
    if (solids_) solids_->close();
  }

 private:
  void report_solids_outside() {
    const std::vector<BodyState> bodies = simulation_.solids();
    for (std::size_t solid = 0; solid < bodies.size(); ++solid) {
      if (!bodies[solid].outside || reported_[solid]) continue;
      reported_[solid] = true;
      const std::string& name = simulation_.scene().solids[solid].name;
      notify_(fmt::format(
          "{} left the domain at {:.3g} s. The run goes on.",
          name.empty() ? fmt::format("solid[{}]", solid) : fmt::format("The solid \"{}\"", name),
          simulation_.statistics().time));
    }
  }

  Simulation& simulation_;
  const Notify& notify_;
  DiagnosticsLog diagnostics_;
  std::optional<ProbeLog> probes_;
  std::optional<SolidLog> solids_;
  std::vector<bool> reported_;
};

/// Returns why it stopped short of `time`; nothing if it got there.
std::string advance(Simulation& simulation, double time, Logs& logs,
                    const std::function<bool()>& keep_going) {
  try {
    while (simulation.statistics().time < time) {
      if (!keep_going()) return "interrupted";
      simulation.step(time);
      logs.add_step();
    }
  } catch (const StepError& error) {
    return error.what();
  }
  return "";
}

}  // namespace

RunOutcome record(Simulation& simulation, const RecordingPlan& plan, const ResultFolder& folder,
                  const std::function<bool()>& keep_going, const Notify& notify) {
  Exporter exporter(simulation, folder, plan.exports, plan.fps, notify);
  // Whatever is wrong with ffmpeg, OpenGL or a size shows here, while earlier results still stand.
  Exporter::Snapshot snapshot = exporter.capture();
  if (!keep_going()) throw std::runtime_error("interrupted before the start. Nothing was written.");

  folder.prepare();
  Logs logs(simulation, plan.exports, folder, notify);
  logs.add_step();
  RunOutcome outcome;
  while (true) {
    logs.add_frame();
    exporter.write(outcome.frames++, std::move(snapshot));

    const double time = frame_time(outcome.frames, plan);
    outcome.stopped_early = advance(simulation, std::min(time, plan.end_time), logs, keep_going);
    if (!outcome.stopped_early.empty() || time > plan.end_time) break;
    try {
      snapshot = exporter.capture();
    } catch (const std::runtime_error& error) {
      // A splash can outgrow the memory that the first frame fitted in.
      outcome.stopped_early = error.what();
      break;
    }
  }
  exporter.finish();
  logs.close();
  if (!outcome.stopped_early.empty()) exporter.write_last_state();
  write_summary(folder.summary(), simulation.scene(), simulation.device(), simulation.statistics(),
                outcome);
  return outcome;
}

}  // namespace slosh
