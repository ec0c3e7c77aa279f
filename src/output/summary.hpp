#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "simulation/simulation.hpp"

namespace slosh {

struct RunOutcome {
  std::uint64_t frames = 0;   // written
  std::string stopped_early;  // why; empty if the run reached its end
};

void write_summary(const std::filesystem::path& path, const Scene& scene, const DeviceInfo& device,
                   const Statistics& statistics, const RunOutcome& outcome);

}  // namespace slosh
