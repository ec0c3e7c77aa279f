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
    const Real<At> density = step.previous_dt > 0 ? at.load(carried) : at.load(summed);
    const Real<At> integrated =
        density + step.previous_dt * (rate + diffusion / step.sound_speed * unevenness);
    // Left alone, it would drift away from the particles' real volume.
    at.store(advanced, integrated + step.anchoring * (max(at.load(summed), 1.0F) - integrated));
  }
};

/// Sets the pressure from the density, with a bulk viscosity that damps sound (Sun et al. 2023).
struct EvaluateState {
  StateEquation equation;
  float bulk_damping = 0;  // bulk viscosity / speed of sound
  In<StepState> state;
  In<float> densities;
  Out<float> carried;
  Out<float> elastic_pressures;
  Out<Record> positions;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const StepControls& step = state->controls;
    const auto [x, last_term] = at.load(positions);
    const bool fresh = step.previous_dt == 0;
    const Real<At> density = max(at.load(densities), 1.0F);
    const Real<At> old_density = fresh ? density : at.load(carried);
    const Real<At> old_pressure = fresh ? last_term : at.load(elastic_pressures);

    // A higher speed of sound, or another kernel, would raise the pressure of fluid that is already
    // compressed, and blast it apart. That rise is held back, and let in gradually.
    const float modulus = square(step.sound_speed);
    const Real<At> held = max(modulus * equation.pressure(old_density) - old_pressure, 0.0F);
    const Real<At> elastic =
        max(modulus * equation.pressure(density) - (1 - step.relaxation) * held, 0.0F);
    const float damping = fresh ? 0 : bulk_damping * step.sound_speed / step.previous_dt;
    const Real<At> pressure = max(elastic + damping * (density - old_density), 0.0F);
    at.store(carried, density);
    at.store(elastic_pressures, elastic);
    at.store(positions, x, pressure / square(density));
  }
};

inline constexpr PassList<IntegrateDensity, EvaluateState> wcsph_passes;

}  // namespace slosh
