#include "simulation/executors.hpp"

#include <fmt/format.h>
#include <hwy/targets.h>

#include <algorithm>
#include <array>

#include "core/errors.hpp"
#include "core/machine.hpp"

namespace slosh {
namespace {

struct InstructionSet {
  const char* name;
  const char* label;
  std::int64_t highway_target;
};

#if HWY_ARCH_ARM
constexpr std::array instruction_sets{InstructionSet{"neon", "NEON", HWY_STATIC_TARGET}};
#else
constexpr std::array instruction_sets{InstructionSet{"avx512", "AVX-512", HWY_AVX3},
                                      InstructionSet{"avx2", "AVX2", HWY_AVX2},
                                      InstructionSet{"sse4", "SSE4", HWY_SSE4}};
#endif

bool is_supported(const InstructionSet& set) {
  return (hwy::SupportedTargets() & set.highway_target) != 0;
}

/// Null if the build has no such back end.
std::shared_ptr<Executor> try_load(std::string_view name, const BackendOptions& options) {
  void* factory = find_in_library(fmt::format("libslosh_{}.so", name), "slosh_make_executor");
  if (factory == nullptr) return nullptr;
  const ExecutorOptions settings{options.threads, options.shuffle_seed};
  return std::shared_ptr<Executor>(
      reinterpret_cast<decltype(&slosh_make_executor)>(factory)(&settings));
}

std::shared_ptr<Executor> load(std::string_view name, const BackendOptions& options) {
  if (auto executor = try_load(name, options)) return executor;
  throw std::runtime_error(
      fmt::format("lib/libslosh_{}.so is missing. Keep the lib folder beside the program.", name));
}

OpenedBackend open_cpu(const BackendOptions& options) {
  const std::string& wanted = options.instruction_set;
  const auto* set = std::ranges::find_if(instruction_sets, [&](const InstructionSet& candidate) {
    return is_supported(candidate) && (wanted.empty() || wanted == candidate.name);
  });
  if (set == instruction_sets.end()) {
    if (wanted.empty())
      throw std::runtime_error("Slosh needs a processor with AES, and SSE4.2 or NEON.");
    throw InputError(fmt::format("This processor cannot run the instruction set \"{}\". Use {}.",
                                 wanted, fmt::join(cpu_instruction_sets(), " or ")));
  }
  auto executor = load(set->name, options);
  const std::uint32_t threads = executor->traits().simd_workers;
  return {executor,
          {"cpu", fmt::format("{}, {}, {} thread{}", processor_name(), set->label, threads,
                              threads == 1 ? "" : "s")}};
}

OpenedBackend open_reference(const BackendOptions& options) {
  auto executor = load("reference", options);
  return {executor, {"reference", executor->traits().device}};
}

/// Throws std::runtime_error with the reason and the remedy.
OpenedBackend open_cuda(const BackendOptions& options) {
  if (!has_nvidia_driver()) throw std::runtime_error("No NVIDIA driver is installed.");
  auto executor = try_load("cuda", options);
  if (!executor) {
    throw std::runtime_error(
        "There is an NVIDIA driver, but Slosh was built without nvcc. Install the CUDA Toolkit 12 "
        "or 13 from developer.nvidia.com/cuda-downloads, put nvcc on PATH, and run scripts/run "
        "again.");
  }
  return {executor, {"cuda", executor->traits().device}};
}

}  // namespace

OpenedBackend open_backend(const BackendOptions& options) {
  if (options.backend == Backend::cpu) return open_cpu(options);
  if (options.backend == Backend::reference) return open_reference(options);
  try {
    return open_cuda(options);
  } catch (const std::runtime_error& error) {
    if (options.backend == Backend::cuda) {
      throw InputError(fmt::format("CUDA cannot run here. {} To use the CPU, pass --backend cpu.",
                                   error.what()));
    }
    OpenedBackend cpu = open_cpu(options);
    cpu.device.why_not_cuda = error.what();
    return cpu;
  }
}

std::vector<BackendStatus> probe_backends() {
  const auto probe = [](const char* name, OpenedBackend (*open)(const BackendOptions&)) {
    try {
      return BackendStatus{name, true, open({}).device.name};
    } catch (const std::runtime_error& error) {
      return BackendStatus{name, false, error.what()};
    }
  };
  return {probe("cuda", open_cuda), probe("cpu", open_cpu), probe("reference", open_reference)};
}

std::vector<std::string> cpu_instruction_sets() {
  std::vector<std::string> names;
  for (const InstructionSet& set : instruction_sets) {
    if (is_supported(set)) names.emplace_back(set.name);
  }
  return names;
}

}  // namespace slosh
