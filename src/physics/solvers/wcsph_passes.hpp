#pragma once

#include "physics/solvers/pressure_passes.hpp"

namespace slosh {

/// Pressure from density, in units of the squared speed of sound.
struct StateEquation {
  bool tait = true;  // Tait's with exponent 7, or the isothermal ideal gas of Desbrun and Gascuel

  template <class Real>
  SLOSH_FN Real pressure(Real density) const {
    return tait ? (square(square(density) * density) * density - 1.0F) / 7.0F : density - 1.0F;
  }
};

/// Advances the density by the continuity equation, with the diffusion of Fourtakas et al. (2019).
struct IntegrateDensity {
  Neighbourhood neighbourhood;
  Float3 gravity;
  float diffusion = 0;  // diffusivity / speed of sound
  float anchoring = 0;  // rate of return to the summed density / speed of sound
  In<StepState> state;
  In<Record> positions;
  In<Record> velocities;
  In<Record> walls;
  In<float> summed;
  In<float> carried;
  Out<float> advanced;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto own = at.load(positions);
    const Vec<At> v = at.load(velocities).xyz;
    Real<At> rate = dot(v, at.load(walls).xyz);
    Real<At> unevenness = 0.0F;  // the Laplacian of the pressure, without its hydrostatic part
    for_neighbours(at, neighbourhood, own.xyz, positions, [&](const Pair<At>& pair) SLOSH_INLINE {
      rate += density_rate(pair, v, velocities);
      unevenness +=
          pair.laplacian_weight() * (pair.w - own.w + dot(Vec<At>::of(gravity), pair.offset));
    });
    const StepControls& step = state->controls;
    const Real<At> density = at.load(carried);
    // Left alone, the integrated density would drift away from the particles' real volume.
    const Real<At> drift = max(at.load(summed), 1.0F) - density;
    rate += diffusion / step.sound_speed * unevenness + anchoring * step.sound_speed * drift;
    at.store(advanced, density + step.previous_dt * rate);
  }
};

/// Sets the pressure from the density, with a bulk viscosity that damps sound (Sun et al. 2023).
struct EvaluateState {
  StateEquation equation;
  float bulk_damping = 0;  // bulk viscosity / speed of sound
  In<StepState> state;
  In<float> densities;
  Out<float> carried;
  Out<Record> positions;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const StepControls& step = state->controls;
    const Real<At> density = max(at.load(densities), 1.0F);
    Real<At> pressure = square(step.sound_speed) * equation.pressure(density);
    if (step.previous_dt > 0) {
      pressure += bulk_damping * step.sound_speed / step.previous_dt * (density - at.load(carried));
    }
    at.store(carried, density);
    at.store(positions, at.load(positions).xyz, max(pressure, 0.0F) / square(density));
  }
};

inline constexpr PassList<IntegrateDensity, EvaluateState> wcsph_passes;

}  // namespace slosh
