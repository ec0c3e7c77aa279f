#pragma once

#include <cstdint>

#include "compute/pass.hpp"

// The numbers that steer a step and those that it measures. They live in executor memory; the host
// writes the first before a step and reads the rest after it.

namespace slosh {

struct StepControls {
  float dt = 0;
  float previous_dt = 0;
  float viscosity = 0;   // kinematic
  float relaxation = 0;  // share of the outstanding correction that this step makes
  float warmth = 0;  // share of the way from the lasting to the last pressure, where a solve starts
  float settling = 0;      // share of the same way that the lasting pressure rises
  float most_lasting = 0;  // share of the last pressure
  float tolerance = 0;     // of a pressure solve's mean residual
  std::uint32_t most_iterations = 0;
  float sound_speed = 0;
  float bulk_viscosity = 0;  // kinematic
  float anchoring = 0;       // share of the way from the integrated to the summed density
  float crushing_pressure = -no_maximum;
  float background = 0;      // pressure
  float lift = 0;            // of the pressure that a solve starts from
  float density_offset = 0;  // taken off every sum
  float slack = 1;           // share of a lack of density that counts

  /// The part of a particle's excess density that this step removes.
  template <class Real>
  SLOSH_FN Real drift(Real excess, float share) const {
    return min(slack * excess, share * excess);
  }
};

struct SolveState {
  std::uint32_t done = 0;
  // How many particles the passes of an iteration run over. They fall to zero when the solve is
  // done, so that the host may launch iterations before it knows whether they are needed.
  std::uint32_t measuring = 0;
  std::uint32_t updating = 0;
  std::uint32_t iteration = 0;
  std::uint32_t total_iterations = 0;  // of this step's solves
  float update_norm = 0;               // squared
  float momentum = 0;
  float step = 1;  // share of the Jacobi update that is applied
};

enum class Failure : std::uint32_t { none, not_finite, moved_too_far };

struct MotionSurvey {
  Failure failure = Failure::none;
  float rms_speed = 0;       // by mass
  float particle_speed = 0;  // the rms again, but with every particle counting alike
  float max_speed = 0;
  float mean_pressure = 0;
  float head = 0;             // 2 x mean height x gravity: gH at rest
  float weight_pressure = 0;  // the mean pressure that would hold the fluid up
  float flow_speed = 0;       // sqrt(2 x mean energy per mass above the floor): sqrt(gH) at rest
};

struct DensitySurvey {
  float compression = 0;
  float neighbours = 0;
  float peak_stiffness = 0;  // of any particle, times the slope of Tait's equation at its density
  float mean_excess = 0;     // before the offset
  float rattling_speed = 0;  // the highest sqrt(pressure / inertia), if the fluid is mixed
};

/// What the neighbour lists needed. If it is more than they had, they are incomplete.
struct ListDemand {
  std::uint64_t entries = 0;
  std::uint32_t candidates = 0;  // the most that the CPU's search held at once
};

struct StepState {
  StepControls controls;
  std::uint32_t count = 0;
  SolveState solve;
  MotionSurvey motion;
  DensitySurvey density;
  ListDemand lists;
  std::uint32_t near_solids = 0;  // particles
  std::uint32_t emitted = 0;
};

/// In place of the pressure that is packed with a position, it has the next sort drop the particle.
inline constexpr float removal_mark = no_maximum;

/// Where a solver has left a step's pressure terms.
struct StepPressures {
  In<float> main;     // unless they are packed with the positions
  In<float> extra;    // of a second solve; given with `main`
  float suction = 0;  // comes off those two; packed ones have lost it already

  template <Lanes At>
  SLOSH_FN Real<At> last(At at, Real<At> packed) const {
    return main.empty() ? packed : at.load(main);
  }
  template <Lanes At>
  SLOSH_FN Real<At> whole(At at, Real<At> packed) const {
    return main.empty() ? packed : at.load(main) + at.load(extra) - suction;
  }
};

}  // namespace slosh
