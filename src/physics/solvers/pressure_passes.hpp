#pragma once

#include "physics/boundaries/tank.hpp"
#include "physics/neighbours/neighbourhood.hpp"
#include "physics/step_state.hpp"

// A particle's pressure term k = p / density^2 is packed with its position.

namespace slosh {

/// v = v* - dt * sum of (k_i + k_j) grad W. The pair term is antisymmetric, so momentum is
/// conserved.
struct ApplyPressure {
  Neighbourhood neighbourhood;
  In<StepState> state;
  In<Record> pressures;
  In<Record> walls;
  In<Record> predicted;
  Out<Record> velocities;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto own = at.load(pressures);
    Vec<At> gradient = own.w * at.load(walls).xyz;
    for_neighbours(at, neighbourhood, own.xyz, pressures, [&](const Pair<At>& pair) SLOSH_INLINE {
      gradient += ((own.w + pair.w) * pair.gradient_factor) * pair.offset;
    });
    at.store(velocities, at.load(predicted).xyz - state->controls.dt * gradient, 0.0F);
  }
};

/// One pair's term of the continuity equation.
template <Lanes At>
SLOSH_FN Real<At> density_rate(const Pair<At>& pair, const Vec<At>& v, In<Record> velocities) {
  return pair.gradient_factor * dot(v - pair.of(velocities).xyz, pair.offset);
}

/// The part that every iterative solver shares: a projected Jacobi update from a particle's density
/// error, and the decision to stop.
struct JacobiUpdate {
  /// Too much pressure counts as well, or a warm start would push on after the load is gone.
  static constexpr float rebound_weight = 0.3F;

  float damping = 0;
  float least_stiffness = 0;           // for particles with few neighbours
  std::uint32_t fixed_iterations = 0;  // 0: until converged
  Out<StepState> state;
  Out<float> updates;

  template <class T>
  using Sums = Tally<T, 2>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> store(At at, Real<At> error, Real<At> pressure,
                                Real<At> stiffness) const {
    const Real<At> response =
        square(state->controls.dt) / damping * max(stiffness, least_stiffness);
    // Pressure cannot pull, so an under-dense particle is in error only while it has pressure.
    const Real<At> residual = max(error, -pressure * response);
    at.store(updates, residual / response);
    return {{max(residual, -rebound_weight * residual), residual * residual}};
  }

  /// Nonlinear conjugate gradients (Silcowitz-Hansen et al. 2010), restarted if the updates grow.
  SLOSH_FN void finish(const Sums<double>& total) const {
    SolveState& solve = state->solve;
    const auto norm = static_cast<float>(total.sums[1]);
    const bool shrank = norm < solve.update_norm;
    if (solve.iteration == 0) solve.step = 1;
    // If even a plain update made them grow, the iteration is unstable at this step length.
    if (solve.iteration > 0 && norm > 1.1F * solve.update_norm && solve.momentum == 0) {
      solve.step *= 0.7F;
    }
    solve.momentum = solve.iteration > 0 && shrank ? norm / solve.update_norm : 0;
    solve.update_norm = norm;
    ++solve.iteration;
    ++solve.total_iterations;
    const bool unconverged = total.sums[0] > double{state->controls.tolerance} * state->count;
    const bool go_on = fixed_iterations > 0
                           ? solve.iteration < fixed_iterations
                           : unconverged && solve.iteration < state->controls.most_iterations;
    solve.done = go_on ? 0 : 1;
  }
};

/// The density error that these velocities would leave, by the continuity equation: IISPH (Ihmsen
/// et al. 2014) and both solves of DFSPH (Bender and Koschier 2017).
struct ExtrapolateDensity {
  Neighbourhood neighbourhood;
  JacobiUpdate jacobi;
  bool corrects_drift = true;  // if not, only the divergence counts
  In<Record> pressures;
  In<Record> velocities;
  In<Record> walls;
  In<float> densities;
  In<float> stiffnesses;

  template <class T>
  using Sums = JacobiUpdate::Sums<T>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    const auto [x, pressure] = at.load(pressures);
    const Vec<At> v = at.load(velocities).xyz;
    Real<At> rate = dot(v, at.load(walls).xyz);
    for_neighbours(at, neighbourhood, x, pressures, [&](const Pair<At>& pair) SLOSH_INLINE {
      rate += density_rate(pair, v, velocities);
    });
    const StepControls& step = jacobi.state->controls;
    const Real<At> excess = at.load(densities) - 1.0F;
    const Real<At> drift = min(excess, (corrects_drift ? step.relaxation : 0.0F) * excess);
    return jacobi.store(at, drift + step.dt * rate, pressure, at.load(stiffnesses));
  }

  SLOSH_FN void finish(const Sums<double>& total) const { jacobi.finish(total); }
};

/// The same error, by summing the kernel at the predicted positions: PCISPH (Solenthaler and
/// Pajarola 2009).
struct PredictDensity {
  Neighbourhood neighbourhood;
  Tank tank;
  JacobiUpdate jacobi;
  In<Record> pressures;
  In<Record> velocities;
  In<float> densities;
  In<float> stiffnesses;

  template <class T>
  using Sums = JacobiUpdate::Sums<T>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    const StepControls& step = jacobi.state->controls;
    const auto [x, pressure] = at.load(pressures);
    const Vec<At> v = at.load(velocities).xyz;
    Real<At> density = tank.terms(at, x + step.dt * v).density;
    for_neighbours(at, neighbourhood, x, pressures, [&](const Pair<At>& pair) SLOSH_INLINE {
      const Vec<At> offset = pair.offset + step.dt * (v - pair.of(velocities).xyz);
      density += neighbourhood.kernel.weight(length_squared(offset));
    });
    const Real<At> tolerated = (1 - step.relaxation) * max(at.load(densities) - 1.0F, 0.0F);
    return jacobi.store(at, density - 1.0F - tolerated, pressure, at.load(stiffnesses));
  }

  SLOSH_FN void finish(const Sums<double>& total) const { jacobi.finish(total); }
};

struct StartSolve {
  bool warm = false;
  In<StepState> state;
  In<Record> positions;
  Out<Record> pressures;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto [x, pressure] = at.load(positions);
    at.store(pressures, x, (warm ? state->controls.warmth : 0.0F) * pressure);
  }
};

struct UpdatePressure {
  In<StepState> state;
  In<float> updates;
  Out<float> directions;
  Out<Record> pressures;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const float momentum = state->solve.momentum;
    const auto [x, old] = at.load(pressures);
    Real<At> change = state->solve.step * at.load(updates);
    if (momentum > 0) change += momentum * at.load(directions);
    const Real<At> pressure = max(old + change, 0.0F);
    at.store(directions, pressure - old);
    at.store(pressures, x, pressure);
  }
};

inline constexpr PassList<ApplyPressure, ExtrapolateDensity, PredictDensity, StartSolve,
                          UpdatePressure>
    pressure_passes;

}  // namespace slosh
