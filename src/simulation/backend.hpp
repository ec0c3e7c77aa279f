#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace slosh {

enum class Backend { automatic, cpu, cuda, reference };

struct BackendOptions {
  Backend backend = Backend::automatic;
  int threads = 0;                 // CPU; 0 takes all cores
  std::string instruction_set;     // CPU; one of `cpu_instruction_sets()`, the best when empty
  std::uint32_t shuffle_seed = 1;  // reference; decides the order in which particles are visited
};

/// What a simulation runs on.
struct DeviceInfo {
  std::string backend;       // "cpu", "cuda" or "reference"
  std::string name;          // such as "AMD EPYC, AVX2, 2 threads"
  std::string why_not_cuda;  // reason and remedy, when `automatic` had to take the CPU
};

struct BackendStatus {
  std::string backend;
  bool usable = false;
  std::string detail;  // the device's name, or why it cannot be used and what to do
};

/// Tries every back end. This starts CUDA, which can take a second.
std::vector<BackendStatus> probe_backends();

/// The instruction sets that this build has and this processor runs, best first.
std::vector<std::string> cpu_instruction_sets();

}  // namespace slosh
