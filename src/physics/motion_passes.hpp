#pragma once

#include "physics/boundaries/tank.hpp"
#include "physics/masses.hpp"
#include "physics/step_state.hpp"
#include "physics/substance_passes.hpp"

namespace slosh {

/// Moves the particles with their new velocities (symplectic Euler).
struct Advect {
  Tank tank;
  In<StepState> state;
  StepPressures pressures;
  Out<Record> positions;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    auto [x, pressure] = at.load(positions);
    Vec<At> v = at.load(velocities).xyz;
    x += state->controls.dt * v;
    tank.confine(x, v);
    at.store(positions, x, pressures.last(at, pressure));
    at.store(velocities, v, pressures.whole(at, pressure));
  }
};

/// Measures the speeds that size the next step, and tells whether this one failed.
struct SurveyMotion {
  float farthest_move = 0;
  In<Record> positions;
  In<Record> velocities;
  Float3 gravity;            // the part that walls hold up
  Float3 floor;              // the tank's lowest corner
  bool from_lowest = false;  // solids may hold the fluid above the floor
  Out<StepState> state;
  In<float> kinds;  // as in Substances
  In<Record> materials;
  WeightShare weight;

  template <class T>
  using Sums = Tally<T, 6, 2>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    const auto [v, pressure] = at.load(velocities);
    const Real<At> speed_squared = length_squared(v);
    const Real<At> head = dot(Vec<At>::of(gravity), Vec<At>::of(floor) - at.load(positions).xyz);
    if (kinds.empty()) {
      return {{speed_squared + 2.0F * head, speed_squared, pressure, 1.0F, 0.0F, speed_squared},
              {speed_squared, -head}};
    }
    const Real<At> mass = LookUpMaterial::row_of(at, kinds, materials).part[0];
    const Real<At> kinetic = mass * speed_squared;
    return {{kinetic + 2.0F * weight.of(mass) * head, kinetic, pressure, mass, 2.0F * head,
             speed_squared},
            {speed_squared, -head}};
  }

  SLOSH_FN void finish(const Sums<double>& total) const {
    MotionSurvey survey;
    if (state->count > 0) {
      const double unused_head = from_lowest ? -2 * total.maxima[1] : 0;
      const double count = state->count;
      const double mass = total.sums[3];
      const double unused_energy = unused_head * weight.of(mass / count);
      const auto mean =
          static_cast<float>((total.sums[0] / count - unused_energy) * (count / mass));
      const double potential = (total.sums[0] - total.sums[1]) / count - unused_energy;
      survey.flow_speed = sqrt(abs(mean));
      survey.rms_speed = sqrt(static_cast<float>(total.sums[1] / mass));
      survey.particle_speed = sqrt(static_cast<float>(total.sums[5] / count));
      survey.head =
          static_cast<float>(kinds.empty() ? potential : total.sums[4] / count - unused_head);
      survey.weight_pressure = static_cast<float>(potential / 2);
      survey.mean_pressure = static_cast<float>(total.sums[2] / count);
      survey.max_speed = sqrt(static_cast<float>(total.maxima[0]));
      const bool finite = abs(mean) <= std::numeric_limits<float>::max();
      if (survey.max_speed * state->controls.dt > farthest_move) {
        survey.failure = Failure::moved_too_far;
      }
      if (!finite) survey.failure = Failure::not_finite;
    }
    state->motion = survey;
  }
};

}  // namespace slosh
