#pragma once

#include <algorithm>
#include <numeric>
#include <random>
#include <utility>
#include <vector>

#include "compute/host_executor.hpp"
#include "compute/scalar_lanes.hpp"

namespace slosh {

/// Runs CUDA's per-thread code and memory layout on the host, with bounds checks. Items run in a
/// shuffled order, so a pass with a race gives results that change with the seed.
class ReferenceExecutor final : public HostExecutor {
 public:
  template <class Passes>
  ReferenceExecutor(const ExecutorOptions& options, Passes passes) : random_(options.shuffle_seed) {
    traits_ = {.device = "CUDA's code on one host thread"};
    offer<ReferenceExecutor>(passes);
  }

  template <int Dimensions, class Pass>
  void run(const Pass& pass, const Range& range) {
    // CUDA starts only `bound` threads.
    check_access(range.size(), std::uint64_t{range.bound} + 1);
    shuffle(range.size());
    if constexpr (Reducing<Pass>) {
      std::vector<typename Pass::template Sums<float>> terms(order_.size());
      for (const std::uint32_t item : order_) terms[item] = run_item<Dimensions>(pass, item);
      auto sums = Pass::template Sums<double>::neutral();
      for (const auto& term : terms) sums.add(term);
      pass.finish(sums);
    } else {
      for (const std::uint32_t item : order_) run_item<Dimensions>(pass, item);
    }
  }

  void scan(Out<std::uint32_t> values) override {
    std::uint32_t sum = 0;
    for (std::uint64_t k = 0; k < values.size(); ++k) sum += std::exchange(values[k], sum);
  }

 private:
  void shuffle(std::uint32_t count) {
    order_.resize(count);
    std::iota(order_.begin(), order_.end(), 0U);
    std::shuffle(order_.begin(), order_.end(), random_);
  }

  std::minstd_rand random_;
  std::vector<std::uint32_t> order_;
};

}  // namespace slosh
