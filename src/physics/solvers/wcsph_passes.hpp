#pragma once

#include "compute/pass.hpp"
#include "physics/step_state.hpp"

namespace slosh {

/// Pressure from density, in units of the squared speed of sound.
struct StateEquation {
  bool tait = true;  // Tait's with exponent 7, or the isothermal ideal gas of Desbrun and Gascuel

  template <class Real>
  SLOSH_FN Real pressure(Real density) const {
    return tait ? (square(square(density) * density) * density - 1.0F) / 7.0F : density - 1.0F;
  }
};

/// A particle that is new, or new to this solver and kernel, carries no density yet.
template <class Real>
SLOSH_FN Real or_if_new(Real carried_density, Real carried_value, Real initial_value) {
  return select(carried_density > 0.0F, carried_value, initial_value);
}

/// Advances the density by the continuity equation, with the diffusion of Fourtakas et al. (2019).
struct IntegrateDensity {
  float diffusion = 0;  // diffusivity / speed of sound
  In<StepState> state;
  In<float> rates;
  In<float> unevenness;
  In<float> summed;
  Out<float> carried;
  Out<float> advanced;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const StepControls& step = state->controls;
    const Real<At> last_density = at.load(carried);
    const Real<At> density = or_if_new(last_density, last_density, at.load(summed));
    const Real<At> integrated =
        density +
        step.previous_dt * (at.load(rates) + diffusion / step.sound_speed * at.load(unevenness));
    // Left alone, it would drift away from the particles' real volume. The old density is shifted
    // too, so that the correction does not count as a sudden compression.
    const Real<At> shift = step.anchoring * (max(at.load(summed), 1.0F) - integrated);
    at.store(carried, or_if_new(last_density, max(density + shift, 1.0F), last_density));
    at.store(advanced, integrated + shift);
  }
};

/// Sets the pressure from the density, with a bulk viscosity that damps sound (Sun et al. 2023).
struct EvaluateState {
  static constexpr float lasting_share = 0.8F;

  StateEquation equation;
  In<StepState> state;
  In<float> densities;
  In<float> lightnesses;  // sound is as fast in every material; empty if there is only one
  Out<float> carried;
  Out<float> elastic_pressures;
  Out<Record> positions;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const StepControls& step = state->controls;
    const auto [x, last_term] = at.load(positions);
    const Real<At> last_density = at.load(carried);
    const Real<At> density = max(at.load(densities), 1.0F);
    const Real<At> old_density = or_if_new(last_density, last_density, density);
    const Real<At> old_pressure = or_if_new(last_density, at.load(elastic_pressures), last_term);

    // The pressure answers a change of density at once, and then creeps to a share of that answer.
    // This damps the longest sound waves. It also lets in gradually the pressure that a higher
    // speed of sound or another kernel would give fluid that is already compressed.
    const Real<At> inertia = lightnesses.empty() ? Real<At>(1.0F) : 1.0F / at.load(lightnesses);
    const Real<At> modulus = square(step.sound_speed) * inertia;
    const Real<At> full = modulus * equation.pressure(old_density);
    Real<At> held = max(full - old_pressure, 0.0F);
    held += step.relaxation * ((1 - lasting_share) * full - held);
    const Real<At> elastic = max(modulus * equation.pressure(density) - held, 0.0F);
    const Real<At> damping = step.bulk_viscosity / step.previous_dt * inertia;
    const Real<At> pressure = max(elastic + damping * (density - old_density), 0.0F);
    at.store(carried, density);
    at.store(elastic_pressures, elastic);
    at.store(positions, x, pressure / square(density));
  }
};

inline constexpr PassList<IntegrateDensity, EvaluateState> wcsph_passes;

}  // namespace slosh
