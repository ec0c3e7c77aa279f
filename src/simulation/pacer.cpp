#include "simulation/pacer.hpp"

#include <algorithm>

namespace slosh {
namespace {

using Seconds = std::chrono::duration<double>;

// More catching up than this would show as the fluid racing.
constexpr std::chrono::milliseconds longest_catch_up{50};
constexpr std::chrono::milliseconds window_length{500};

}  // namespace

void Pacer::restart(Clock::time_point now) {
  due_ = now;
  window_ = {now};
  first_window_ = true;
}

void Pacer::count_step(double simulated, double playback_speed, Clock::time_point started,
                       Clock::time_point finished) {
  due_ += std::chrono::duration_cast<Clock::duration>(Seconds(simulated / playback_speed));
  due_ = std::max(due_, finished - longest_catch_up);

  window_.simulated += simulated;
  window_.stepping += Seconds(finished - started).count();
  ++window_.steps;
  const Clock::time_point end = std::max(due_, finished);
  const bool complete = end - window_.start >= window_length;
  if (complete || first_window_) {
    real_time_factor_ = window_.simulated / Seconds(end - window_.start).count();
    seconds_per_step_ = window_.stepping / window_.steps;
  }
  if (complete) {
    window_ = {end};
    first_window_ = false;
  }
}

}  // namespace slosh
