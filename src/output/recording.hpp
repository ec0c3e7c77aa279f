#pragma once

#include <functional>
#include <string>
#include <vector>

#include "output/result_folder.hpp"
#include "output/summary.hpp"
#include "simulation/simulation.hpp"

namespace slosh {

struct Exports {
  bool particles_csv = false;
};

/// From the names in --export. Throws InputError.
Exports parse_exports(const std::vector<std::string>& names);

struct RecordingPlan {
  double end_time = 0;  // s
  double fps = 0;       // frames per simulated second
  Exports exports;
};

/// Runs to exactly the plan's end, writing frame k at k / fps and then the summary. It stops early,
/// keeping the results so far, when a step fails or `keep_going`, asked before each step, says no.
/// Throws std::system_error if a file cannot be written.
RunOutcome record(Simulation& simulation, const RecordingPlan& plan, const ResultFolder& folder,
                  const std::function<bool()>& keep_going);

}  // namespace slosh
