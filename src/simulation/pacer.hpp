#pragma once

#include <chrono>

namespace slosh {

/// Keeps simulated time from running ahead of the clock, and measures how well it keeps up.
class Pacer {
 public:
  using Clock = std::chrono::steady_clock;

  /// Forgets the past, as after a pause.
  void restart(Clock::time_point now);

  /// Counts a step of `simulated` seconds, to be shown at `playback_speed` times real time.
  void count_step(double simulated, double playback_speed, Clock::time_point started,
                  Clock::time_point finished);

  Clock::time_point next_step_due() const { return due_; }

  // Both are means over about half a second.
  double real_time_factor() const { return real_time_factor_; }
  double seconds_per_step() const { return seconds_per_step_; }

 private:
  struct Window {
    Clock::time_point start;
    double simulated = 0;  // s
    double stepping = 0;   // s
    int steps = 0;
  };

  Clock::time_point due_;
  Window window_;
  bool first_window_ = true;
  double real_time_factor_ = 0;
  double seconds_per_step_ = 0;
};

}  // namespace slosh
