#pragma once

#include "physics/boundaries/tank.hpp"
#include "physics/forces/force_pass.hpp"
#include "physics/step_state.hpp"

// During a solve, what is packed with a particle's position is the part of its pressure term that
// has not yet acted on the velocities.

namespace slosh {

struct ApplyPressure {
  Neighbourhood neighbourhood;
  Masses masses;
  In<StepState> state;
  In<Record> positions;
  In<Record> gradients;
  Out<Record> velocities;
  Out<Record> kicks;  // the change in velocity; w: its dot product with the position

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto own = at.load(positions);
    Vec<At> gradient = own.w * at.load(gradients).xyz;
    for_neighbours(at, neighbourhood, own.xyz, positions,
                   [&](const Pair<At>& pair) SLOSH_INLINE { gradient += pressure_gradient(pair); });
    const Vec<At> kick = -state->controls.dt * masses.response(at, gradient);
    at.store(velocities, at.load(velocities).xyz + kick, 0.0F);
    at.store(kicks, kick, dot(kick, own.xyz));
  }
};

/// The part that every iterative solver shares: a projected Jacobi update from a particle's density
/// error, and the decision to stop.
struct JacobiUpdate {
  /// Too much pressure counts as well, or a warm start would push on after the load is gone.
  static constexpr float rebound_weight = 0.3F;

  float damping = 0;
  float least_stiffness = 0;           // for particles with few neighbours
  std::uint32_t fixed_iterations = 0;  // 0: until converged
  Out<StepState> state;
  In<float> pressures;
  In<float> stiffnesses;
  In<float> lightnesses;  // empty unless the fluid is mixed
  Out<float> updates;

  template <class T>
  using Sums = Tally<T, 2>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> store(At at, Real<At> error) const {
    Real<At> response =
        square(state->controls.dt) / damping * max(at.load(stiffnesses), least_stiffness);
    if (!lightnesses.empty()) response *= at.load(lightnesses);
    // Pressure cannot pull, so an under-dense particle is in error only while it has pressure.
    const Real<At> residual = max(error, -at.load(pressures) * response);
    at.store(updates, residual / response);
    Real<At> norm = residual * residual;
    if (!lightnesses.empty()) norm = norm / at.load(lightnesses);
    return {{max(residual, -rebound_weight * residual), norm}};
  }

  /// Nonlinear conjugate gradients (Silcowitz-Hansen et al. 2010), restarted if the updates grow.
  SLOSH_FN void finish(const Sums<double>& total) const {
    SolveState& solve = state->solve;
    solve.updating = solve.measuring;
    if (solve.done != 0) return;
    const auto norm = static_cast<float>(total.sums[1]);
    const bool shrank = norm < solve.update_norm;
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
    if (!go_on) solve.measuring = 0;
  }
};

/// Where the density's rate comes from.
enum class RateSource {
  known,  // the velocities are still those of the density pass
  velocities,
  kicks  // the last rate, and what ApplyPressure has done since. Not across periodic faces.
};

/// The density error that these velocities would leave, by the continuity equation: IISPH (Ihmsen
/// et al. 2014) and both solves of DFSPH (Bender and Koschier 2017).
struct ExtrapolateDensity {
  Neighbourhood neighbourhood;
  JacobiUpdate jacobi;
  bool corrects_drift = true;  // if not, only the divergence counts
  In<Record> positions;
  In<Record> velocities;
  In<Record> gradients;
  In<float> densities;
  RateSource source = RateSource::velocities;
  In<Record> kicks;
  Out<float> rates;
  In<float> wall_rates;  // of moving solids; empty if there are no solids

  template <class T>
  using Sums = JacobiUpdate::Sums<T>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    Real<At> rate = source == RateSource::velocities ? measure_rate(at) : at.load(rates);
    if (source == RateSource::kicks) rate += measure_change(at);
    at.store(rates, rate);
    const StepControls& step = jacobi.state->controls;
    const Real<At> excess = at.load(densities) - 1.0F;
    return jacobi.store(at,
                        step.drift(excess, corrects_drift ? step.relaxation : 0) + step.dt * rate);
  }

  template <Lanes At>
  SLOSH_FN Real<At> measure_rate(At at) const {
    Real<At> rate = dot(at.load(velocities).xyz, at.load(gradients).xyz);
    if (!wall_rates.empty()) rate += at.load(wall_rates);
    for_neighbours(at, neighbourhood, at.load(positions).xyz, positions,
                   [&](const Pair<At>& pair)
                       SLOSH_INLINE { rate += density_rate(pair, velocities); });
    return rate;
  }

  /// The same sum, multiplied out so that it reads one record per neighbour instead of two. That
  /// loses digits, which kicks can spare: they are small, and vanish as the solve converges.
  template <Lanes At>
  SLOSH_FN Real<At> measure_change(At at) const {
    const Vec<At> x = at.load(positions).xyz;
    Vec<At> kick_sum = Vec<At>::zero();
    Real<At> product_sum = 0.0F;
    for_neighbours(at, neighbourhood, x, positions, [&](const Pair<At>& pair) SLOSH_INLINE {
      const auto [kick, product] = pair.of(kicks);
      kick_sum += pair.gradient_factor * kick;
      product_sum += pair.gradient_factor * product;
    });
    return dot(at.load(kicks).xyz, at.load(gradients).xyz) + (product_sum - dot(kick_sum, x));
  }

  SLOSH_FN void finish(const Sums<double>& total) const { jacobi.finish(total); }
};

/// The same error, by summing the kernel at the predicted positions: PCISPH (Solenthaler and
/// Pajarola 2009).
struct PredictDensity {
  Neighbourhood neighbourhood;
  AllWalls walls;
  JacobiUpdate jacobi;
  In<Record> positions;
  In<Record> velocities;
  In<float> densities;
  In<float> filtered_densities;  // or the same
  float density_offset = 0;  // that they were summed with; no short step could make up for another
  In<float> wall_rates;

  template <class T>
  using Sums = JacobiUpdate::Sums<T>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    const StepControls& step = jacobi.state->controls;
    const Vec<At> x = at.load(positions).xyz;
    const Vec<At> v = at.load(velocities).xyz;
    Real<At> density = walls.with_images(at, walls.terms(at, x, step.dt * v), step.dt * v).density -
                       density_offset;
    if (!wall_rates.empty()) density += step.dt * at.load(wall_rates);
    for_neighbours(at, neighbourhood, x, positions, [&](const Pair<At>& pair) SLOSH_INLINE {
      const Vec<At> offset = pair.offset + step.dt * (v - pair.of(velocities).xyz);
      density += pair.kernel.weight(length_squared(offset));
    });
    const Real<At> excess = at.load(densities) - 1.0F;
    const Real<At> drift = step.drift(at.load(filtered_densities) - 1.0F, step.relaxation);
    return jacobi.store(at, density - 1.0F - (excess - drift));
  }

  SLOSH_FN void finish(const Sums<double>& total) const { jacobi.finish(total); }
};

/// Starts from the pressure that has lasted, such as the weight of deep water, and a share of the
/// rest of the last step's. The solve against divergence starts from none.
struct WarmStart {
  In<StepState> state;
  In<Record> positions;
  Out<float> lasting_pressures;
  Out<float> pressures;
  Out<float> divergence_pressures;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const StepControls& step = state->controls;
    const Real<At> last = at.load(positions).w;
    const Real<At> before = at.load(lasting_pressures);
    const Real<At> lasting =
        min(before + step.settling * (last - before), step.most_lasting * last);
    const Real<At> kept = max(lasting, min(last, step.background));
    at.store(lasting_pressures, lasting);
    at.store(pressures, max(kept + step.warmth * (last - kept) + step.lift, 0.0F));
    at.store(divergence_pressures, Real<At>(0.0F));
  }
};

/// Packs the starting pressure with the positions, for the force pass to apply.
struct PackPressure {
  bool keeps_pending = false;  // the last update of an earlier solve
  In<float> pressures;
  Out<Record> positions;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto [x, pending] = at.load(positions);
    at.store(positions, x, keeps_pending ? at.load(pressures) + pending : at.load(pressures));
  }
};

struct OpenSolve {
  Out<StepState> state;

  SLOSH_FN void operator()(std::uint32_t /*item*/) const {
    state->solve = {.measuring = state->count, .total_iterations = state->solve.total_iterations};
  }
};

struct UpdatePressure {
  In<StepState> state;
  In<float> updates;
  Out<float> pressures;
  Out<Record> positions;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const SolveState& solve = state->solve;
    const auto [x, last_change] = at.load(positions);
    const Real<At> old = at.load(pressures);
    const Real<At> pressure =
        max(old + solve.step * at.load(updates) + solve.momentum * last_change, 0.0F);
    at.store(pressures, pressure);
    at.store(positions, x, pressure - old);
  }
};

inline constexpr PassList<ApplyPressure, ExtrapolateDensity, PredictDensity, WarmStart,
                          PackPressure, OpenSolve, UpdatePressure>
    pressure_passes;

}  // namespace slosh
