#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "physics/kernels/lattice.hpp"

namespace slosh {

/// When heat or dye diffuses, and for how long at a time. Quick diffusion takes several turns in a
/// step, which is far cheaper than shorter steps. Slow diffusion skips steps.
class DiffusionPace {
 public:
  DiffusionPace() = default;
  /// `diffusivity` is the highest, in square spacings per second.
  DiffusionPace(double diffusivity, const KernelSpectrum& spectrum)
      : diffusivity_(diffusivity), stiffness_(diffusivity * spectrum.viscous) {}

  double largest_step() const {
    return diffusivity_ > 0 ? most_turns * largest_share / stiffness_
                            : std::numeric_limits<double>::infinity();
  }

  struct Turns {
    int count = 0;
    float each = 0;  // s
  };
  /// It depends on the clock alone, so a step that is rolled back leaves no trace.
  Turns turns(double time, double dt) const {
    const double ticks_per_second = diffusivity_ / tick;
    const double ticks =
        std::floor((time + dt) * ticks_per_second) - std::floor(time * ticks_per_second);
    if (ticks == 0) return {};
    const double duration = ticks / ticks_per_second;
    const double count = std::ceil(duration * stiffness_ / largest_share);
    return {static_cast<int>(count), static_cast<float>(duration / count)};
  }

 private:
  /// Of the way to its neighbours that a particle goes in a turn. From 1 on it could overshoot, and
  /// the rest is left for crowded particles and for walls.
  static constexpr double largest_share = 0.6;
  /// The flow has to answer before the temperatures have changed much.
  static constexpr double most_turns = 64;
  /// In square spacings. Less diffusion than this is not worth a pass yet.
  static constexpr double tick = 1e-5;

  double diffusivity_ = 0;
  double stiffness_ = 0;  // 1/s
};

}  // namespace slosh
