#pragma once

#include "physics/viscosity/rheology_passes.hpp"

// Backward Euler, (M + K) v = M v*, by conjugate gradients. K v is the gradient of
//
//   1/4 sum_ij c_ij |v_ij - spin_i x x_ij|^2 + bulk/4 sum_i (sum_j c_ij v_ij . x_ij)^2 / sum_j c_ij
//   r_ij^2
//
// where c_ij is twice the step, the viscosity and Morris's weight, and each spin is the one that
// makes it least. That is the true rate of strain, so no rigid motion meets any force.
//
// The first round multiplies the guess, with the walls' own velocities and the bend of turning
// paths, and takes all of it.

namespace slosh {

struct Conjugation {
  std::uint32_t done = 0;
  std::uint32_t count = 0;  // of the particles that a round runs over; 0 once it is done
  std::uint32_t round = 0;
  float step = 0;         // along the direction
  float memory = 0;       // the share of the direction that the next keeps
  double residual = 0;    // times the preconditioned one
  double solids_sum = 0;  // the solids' part of the product that is being summed
};

/// How a particle's neighbourhood turns and swells.
template <class Real>
struct Swirl {
  Triple<Real> spin;
  Real swelling;

  template <int Dimensions>
  SLOSH_FN static Swirl from(const Packed<Real, Dimensions>& packed) {
    return {{{packed.xyz[1], packed.xyz.z(), packed.w}}, packed.xyz[0]};
  }
  SLOSH_FN Quad<Real> quad() const { return {{swelling, spin[0], spin[1], spin[2]}}; }
};

/// What the passes of a solve share.
struct ViscousSystem {
  Neighbourhood bonds;  // with c_ij in place of the gradient factors
  TankBonds walls;
  float wall_spread = 0;  // see WallBond
  float warm_dt = 0;      // the step, or 0 if the last one tells nothing
  In<Record> positions;
  Out<Record> media;
  /// The inertia of the bonds, the system's diagonal, and the swelling per sum of c v . x. The
  /// first two are inverted when the solve opens.
  MatrixRecords fits;
  Out<Record> solution;
  Out<Record> spins;  // the solution's; in the first round, still the last step's
  Out<Record> residuals;
  Out<Record> directions;
  Out<Record> swirls;    // the directions'
  Out<Record> products;  // (M + K) times the directions
  Out<Conjugation> progress;

  /// 1 or 0.
  SLOSH_FN float first_round() const { return progress->round == 0 ? 1 : 0; }

  /// Particles move in straight lines, so those that turn must also close in, or a spinning lump
  /// would swell.
  template <class Real, int Dimensions>
  SLOSH_FN Vector<Real, Dimensions> bend(const Packed<Real, Dimensions>& last,
                                         const Vector<Real, Dimensions>& arm) const {
    const Triple<Real> spin = Swirl<Real>::from(last).spin;
    return (0.5F * warm_dt) * turned(spin, turned(spin, arm));
  }
};

/// A particle that an emitter has just set to its own velocity is held there, so that a thread can
/// hang from it.
struct HoldInNozzle {
  static constexpr float heavy = 1e6F;

  Float3 at;
  float reach = 0;
  Float3 velocity;
  In<Record> positions;
  In<Record> velocities;
  Out<Record> media;

  template <Lanes At>
  SLOSH_FN void operator()(At lanes) const {
    const Mask<At> near =
        length_squared(lanes.load(positions).xyz - Vec<At>::of(at)) < square(reach);
    if (!any(near)) return;
    const Vec<At> own = Vec<At>::of(velocity);
    const Mask<At> guided =
        length_squared(lanes.load(velocities).xyz - own) < 1e-10F * length_squared(own);
    auto [medium, frozen] = lanes.load(In<Record>(media));
    medium[1] = select(near && guided, heavy, medium[1]);
    lanes.store(media, medium, frozen);
  }
};

struct WeighBonds {
  Neighbourhood neighbourhood;
  ViscousSystem system;
  float bulk = 0;
  float lattice_weight = 0;  // about the sum of Morris's weights

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    using R = Real<At>;
    const Vec<At> x = at.load(system.positions).xyz;
    const auto own = Medium<R>::from(at.load(In<Record>(system.media)));
    SymmetricMatrix<R> spread = zero_matrix<R>();
    for_neighbours(at, neighbourhood, x, system.positions, [&](const Pair<At>& pair) SLOSH_INLINE {
      const R weight = 2.0F * harmonic_mean(own.friction, pair.of(system.media).xyz[0]) *
                       max(pair.laplacian_weight(), 0.0F);
      at.store_row(system.bonds.gradient_factors, pair.row, weight);
      spread = spread + outer(pair.offset, weight);
    });
    const R size = trace(spread);
    SymmetricMatrix<R> inertia = spread.affine(-1.0F, size);
    // The same for all of a uniform fluid but its spray, so that each round conserves momentum.
    R diagonal = own.mass + min(2 * lattice_weight * own.friction, 3.0F * size);
    system.walls.for_each(at, x, own.frozen,
                          [&](const WallBond<R>& bond, const Triple<R>&) SLOSH_INLINE {
                            inertia = inertia + bond.inertia(own.friction, system.wall_spread);
                            diagonal += 0.5F * bond.stiffness(own.friction);
                          });
    system.fits.store(at, {inertia, diagonal, bulk / max(size, 1e-20F)});
  }
};

/// Guesses that viscosity accelerates each particle as it did in the last step.
struct OpenViscousSolve {
  ViscousSystem system;

  In<Record> velocities;
  In<Record> accelerations;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    auto fit = system.fits.load(at);
    if constexpr (At::dimensions == 2) {
      fit.matrix.zz = 1.0F / max(fit.matrix.zz, 1e-20F);
    } else {
      fit.matrix = soft_inverse(fit.matrix, 1e-3F);
    }
    system.fits.store(at, {fit.matrix, 1.0F / fit.first, fit.second});
    const Vec<At> v = at.load(velocities).xyz;
    const Real<At> mass = at.load(In<Record>(system.media)).xyz[1];
    at.store(system.directions, v + system.warm_dt * at.load(accelerations).xyz, 0.0F);
    at.store(system.residuals, mass * v, 1.0F / fit.first);
    at.store(system.solution, Vec<At>::zero(), 0.0F);
  }
};

/// The first half of a product: the swirls, and the terms that do not need them.
template <bool First>
struct FitSwirls {
  ViscousSystem system;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    using R = Real<At>;
    const Vec<At> x = at.load(system.positions).xyz;
    const Vec<At> v = at.load(In<Record>(system.directions)).xyz;
    Vec<At> impulse = Vec<At>::zero();
    Triple<R> moment = Triple<R>::zero();
    R stretch = 0.0F;
    const auto last = at.load(In<Record>(system.spins));
    for_neighbours(at, system.bonds, x, system.positions, [&](const Pair<At>& pair) SLOSH_INLINE {
      Vec<At> pull = pair.gradient_factor * (v - pair.of(system.directions).xyz);
      impulse += pull;
      if constexpr (First) pull -= system.bend(last, pair.gradient());
      moment += moment_of(pair.offset, pull);
      stretch += dot(pair.offset, pull);
    });
    const auto own = Medium<R>::from(at.load(In<Record>(system.media)));
    system.walls.for_each(
        at, x, own.frozen, [&](const WallBond<R>& bond, const Triple<R>& sliding) SLOSH_INLINE {
          moment += bond.moment(own.friction, widened(v) - system.first_round() * sliding);
        });
    const auto fit = system.fits.load(at);
    at.store(system.swirls, Swirl<R>{times(fit.matrix, moment), fit.second * stretch}.quad());
    at.store(system.products, own.mass * v + impulse, 0.0F);
  }
};

/// The second half, and the length of the step along the direction.
template <bool First>
struct CompleteProduct {
  ViscousSystem system;

  template <class T>
  using Sums = Tally<T, 1>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    using R = Real<At>;
    const Vec<At> x = at.load(system.positions).xyz;
    Vec<At> sum = Vec<At>::zero();
    Vec<At> arms = Vec<At>::zero();
    const auto strain = [](const Swirl<R>& swirl, const Vec<At>& arm)
                            SLOSH_INLINE { return swirl.swelling * arm - turned(swirl.spin, arm); };
    for_neighbours(at, system.bonds, x, system.positions, [&](const Pair<At>& pair) SLOSH_INLINE {
      arms += pair.gradient();
      sum += strain(Swirl<R>::from(pair.of(system.swirls)), pair.gradient());
      if constexpr (First) sum -= system.bend(pair.of(system.spins), pair.gradient());
    });
    if constexpr (First) sum -= system.bend(at.load(In<Record>(system.spins)), arms);
    const auto swirl = Swirl<R>::from(at.load(In<Record>(system.swirls)));
    const Vec<At> v = at.load(In<Record>(system.directions)).xyz;
    Vec<At> product = at.load(In<Record>(system.products)).xyz + 0.5F * (sum + strain(swirl, arms));
    const auto own = Medium<R>::from(at.load(In<Record>(system.media)));
    system.walls.for_each(
        at, x, own.frozen, [&](const WallBond<R>& bond, const Triple<R>& sliding) SLOSH_INLINE {
          product += narrowed<At>(
              bond.impulse(own.friction, widened(v) - system.first_round() * sliding, swirl.spin));
        });
    at.store(system.products, product, 0.0F);
    return {{dot(v, product)}};
  }

  SLOSH_FN void finish(const Sums<double>& total) const {
    Conjugation& now = system.progress[0];
    const double curvature = total.sums[0] + now.solids_sum;
    now.step = First ? 1 : curvature > 0 ? static_cast<float>(now.residual / curvature) : 0;
  }
};

/// It ends the solve when the error and the net force that is left over are both small beside the
/// viscous forces. The error alone would overlook a stiff lump that moves at the wrong speed.
struct StepAlongDirection {
  static constexpr double tolerance = 0.02;
  /// What a solve leaves undone, the next takes up from its guess.
  static constexpr std::uint32_t most_iterations = 40;
  /// Of a velocity, over the tolerance. Chasing it would leave a frozen lump a force that lasts.
  static constexpr float rounding = 2e-5F;

  ViscousSystem system;
  In<Record> velocities;
  float least_change = 0;  // in velocity, that is worth resolving

  template <class T>
  using Sums = Tally<T, 6>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    using R = Real<At>;
    const auto load = [&](In<Record> records) SLOSH_INLINE { return at.load(records); };
    const float step = system.progress->step;
    const Vec<At> v = load(system.solution).xyz + step * load(system.directions).xyz;
    at.store(system.solution, v, 0.0F);
    const auto spin = load(system.spins);
    const auto swirl = load(system.swirls);
    const float kept = 1 - system.first_round();
    at.store(system.spins, kept * spin.xyz + step * swirl.xyz, kept * spin.w + step * swirl.w);
    const auto [old, inverse_diagonal] = load(system.residuals);
    const Vec<At> residual = old - step * load(system.products).xyz;
    at.store(system.residuals, residual, inverse_diagonal);
    const R mass = load(system.media).xyz[1];
    const R free = select(mass > 1.0F, 0.0F, 1.0F);  // of a nozzle
    const R scale = mass * (length_squared(v - load(velocities).xyz) + square(least_change)) +
                    square(rounding) * length_squared(v) / inverse_diagonal;
    return {{inverse_diagonal * length_squared(residual), free * scale, free * mass,
             free * residual[0], free * residual[1], free * residual.z()}};
  }

  SLOSH_FN void finish(const Sums<double>& total) const {
    Conjugation& now = system.progress[0];
    if (now.done != 0) return;
    const double residual = total.sums[0] + now.solids_sum;
    now.memory = now.round == 0 ? 0 : static_cast<float>(residual / now.residual);
    now.residual = residual;
    // A guess that was never corrected would go on for ever.
    const double allowed = now.round == 0 ? 0 : square(tolerance) * total.sums[1];
    const double unbalanced =
        (square(total.sums[3]) + square(total.sums[4]) + square(total.sums[5])) / total.sums[2];
    if ((residual > allowed || unbalanced > allowed) && now.round < most_iterations) {
      ++now.round;
    } else {
      now.done = 1;
      now.count = 0;
    }
  }
};

struct ChooseDirection {
  ViscousSystem system;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto [residual, inverse_diagonal] = at.load(In<Record>(system.residuals));
    const Vec<At> old = at.load(In<Record>(system.directions)).xyz;
    at.store(system.directions, inverse_diagonal * residual + system.progress->memory * old, 0.0F);
  }
};

struct CloseViscousSolve {
  ViscousSystem system;
  float dt = 0;
  Out<Record> velocities;
  Out<Record> accelerations;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const auto [before, w] = at.load(In<Record>(velocities));
    const Vec<At> v = at.load(In<Record>(system.solution)).xyz;
    at.store(velocities, v, w);
    // It turns with the fluid, or the next guess would have a torque.
    const Triple<Real<At>> turn =
        dt * Swirl<Real<At>>::from(at.load(In<Record>(system.spins))).spin;
    const Vec<At> change = v - before;
    const Vec<At> aside = turned(turn, change);
    at.store(accelerations, (1 / dt) * (change + aside + 0.5F * turned(turn, aside)), 0.0F);
  }
};

/// What the solution gives the tank.
struct DragTank : ImpulseTally {
  ViscousSystem system;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    using R = Real<At>;
    const Vec<At> x = at.load(system.positions).xyz;
    const Triple<R> v = widened(at.load(In<Record>(system.solution)).xyz);
    const Triple<R> spin = Swirl<R>::from(at.load(In<Record>(system.spins))).spin;
    const auto own = Medium<R>::from(at.load(In<Record>(system.media)));
    Triple<R> impulse = Triple<R>::zero();
    Triple<R> moment = Triple<R>::zero();
    system.walls.for_each(
        at, x, own.frozen, [&](const WallBond<R>& bond, const Triple<R>& sliding) SLOSH_INLINE {
          impulse += bond.impulse(own.friction, v - sliding, spin);
          moment += bond.couple(own.friction, system.wall_spread, v - sliding, spin);
        });
    moment += cross(widened(x), impulse);
    return {{impulse[0], impulse[1], impulse[2], moment[0], moment[1], moment[2]}};
  }
};

inline constexpr PassList<HoldInNozzle, WeighBonds, OpenViscousSolve, FitSwirls<true>,
                          FitSwirls<false>, CompleteProduct<true>, CompleteProduct<false>,
                          StepAlongDirection, ChooseDirection, CloseViscousSolve, DragTank>
    implicit_passes;

}  // namespace slosh
