#pragma once

#include <chrono>

namespace slosh {

/// A line on standard error that is gone again with this object. Silent unless that is a terminal.
class ProgressBar {
 public:
  explicit ProgressBar(double end_time);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// Cheap enough to call on every step.
  void show(double time);

 private:
  using Clock = std::chrono::steady_clock;

  double end_time_;  // s simulated
  bool on_terminal_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_redraw_ = start_;
};

}  // namespace slosh
