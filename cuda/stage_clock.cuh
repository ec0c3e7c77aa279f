#pragma once

#include <optional>
#include <vector>

#include "core/stage.hpp"
#include "cuda/runtime.cuh"

namespace slosh {

/// Times stages with events in the stream, and waits for the GPU only after the last.
class StageClock {
 public:
  void mark(std::optional<Stage> stage, cudaStream_t stream, StageTimes& times) {
    if (stage && !stages_.empty() && stages_.back() == *stage) return;
    if (events_.size() == stages_.size()) events_.push_back(make_event());
    const cudaEvent_t now = events_[stages_.size()].get();
    check(cudaEventRecord(now, stream), "record an event");
    if (stage) {
      stages_.push_back(*stage);
      return;
    }
    check(cudaEventSynchronize(now), "finish a step");
    for (std::size_t k = 0; k < stages_.size(); ++k) {
      float milliseconds = 0;
      check(cudaEventElapsedTime(&milliseconds, events_[k].get(), events_[k + 1].get()),
            "read a timer");
      times.at(static_cast<std::size_t>(stages_[k])) += milliseconds / 1000;
    }
    stages_.clear();
  }

 private:
  std::vector<Event> events_;
  std::vector<Stage> stages_;  // stage k lies between events k and k + 1
};

}  // namespace slosh
