#pragma once

#include "physics/viscosity/implicit_passes.hpp"

// The solids in the implicit solve. A free one has six unknowns, in its own axes, and these passes
// do for them what the others do for the particles.

namespace slosh {

SLOSH_FN Twist operator+(const Twist& a, const Twist& b) {
  return {a.linear + b.linear, a.angular + b.angular};
}
SLOSH_FN Twist operator*(float scale, const Twist& a) {
  return {scale * a.linear, scale * a.angular};
}
SLOSH_FN float dot(const Twist& a, const Twist& b) {
  return dot(a.linear, b.linear) + dot(a.angular, b.angular);
}
template <class Function>
SLOSH_FN Twist each_of(const Twist& a, const Twist& b, const Function& function) {
  return {Vec3::each([&](int k) SLOSH_INLINE { return function(a.linear[k], b.linear[k]); }),
          Vec3::each([&](int k) SLOSH_INLINE { return function(a.angular[k], b.angular[k]); })};
}
SLOSH_FN Twist operator*(const Twist& a, const Twist& b) {
  return each_of(a, b, [](float x, float y) SLOSH_INLINE { return x * y; });
}

struct SolidUnknowns {
  Twist mass;              // zero unless it is free
  Twist inverse_diagonal;  // likewise
  Twist solution;
  Twist residual;
  Twist direction;
  Twist drag;          // the fluid's impulse, for the directions
  Twist load;          // and for the solution
  Twist acceleration;  // in the last step
};

struct SolidSystem {
  Contacts contacts;
  In<SolidState> solids;
  Out<SolidUnknowns> unknowns;
  Out<SolidSums> sums;  // the solve's own: `impulse` is the drag, and `hold` the diagonal
  float scale = 0;      // of the drag in `sums`
  int dimensions = 3;
  ViscousSystem fluid;

  SLOSH_FN Medium<float> medium(std::uint32_t particle) const {
    return Medium<float>::from(ScalarLanes<3>(particle).load(fluid.media));
  }
  SLOSH_FN Swirl<float> swirl(std::uint32_t particle) const {
    return Swirl<float>::from(ScalarLanes<3>(particle).load(fluid.swirls));
  }
  /// For the directions, in the world's axes.
  SLOSH_FN Vec3 slip(std::uint32_t particle, const Contact& contact) const {
    const SolidState& solid = solids[contact.solid];
    Vec3 wall = solid.now.from_local(unknowns[contact.solid].direction.velocity_at(contact.point) +
                                     fluid.first_round() * solid.sliding_along(contact.normal));
    if (dimensions == 2) wall[2] = 0;
    return vector_of(fluid.directions[particle]) - wall;
  }
  SLOSH_FN Vec3 spin(const Contact& contact) const {
    return solids[contact.solid].now.from_local(unknowns[contact.solid].direction.angular);
  }
  /// The part of an impulse that can move a solid.
  SLOSH_FN Twist unbraced(std::uint32_t solid, Twist twist) const {
    twist.linear -= dot(twist.linear, solids[solid].brace) * solids[solid].brace;
    return twist;
  }
};

/// Adds to what WeighBonds has left. A solid's `hold` gets the angular part of its diagonal, the
/// linear one in x, and in y that times the mean diagonal per mass of the particles.
struct WeighSolidBonds {
  SolidSystem system;

  SLOSH_FN void operator()(std::uint32_t run) const {
    system.contacts.sum_run(
        run, system.sums, &SolidSums::hold,
        [&](std::uint32_t particle, const Contact& contact) SLOSH_INLINE {
          const ScalarLanes<3> at(particle);
          const Medium<float> medium = system.medium(particle);
          const auto bond = bond_with(system.solids[contact.solid], contact, medium.frozen);
          const float stiffness = 0.5F * bond.stiffness(medium.friction);
          auto fit = system.fluid.fits.load(at);
          fit.matrix = fit.matrix + bond.inertia(medium.friction, system.fluid.wall_spread);
          const float heaviness = fit.first / medium.mass;
          if (system.solids[contact.solid].inertia.linear[0] == 0) fit.first += stiffness;
          system.fluid.fits.store(at, fit);
          const Vec3& r = contact.point;
          return (stiffness * diagonal_scale) *
                 Twist{{{1, heaviness * diagonal_scale, 0}}, Vec3::each([&](int k) SLOSH_INLINE {
                         return length_squared(r) - square(r[k]);
                       })};
        });
  }

  /// Keeps the sum in range.
  static constexpr float diagonal_scale = 1e-3F;
};

struct OpenSolids {
  SolidSystem system;
  In<SolidSums> held;
  In<Twist> velocities;

  SLOSH_FN void operator()(std::uint32_t solid) const {
    SolidUnknowns& own = system.unknowns[solid];
    const Twist& inertia = system.solids[solid].inertia;
    const Twist guess = system.fluid.warm_dt * system.unbraced(solid, own.acceleration);
    own = {.direction = velocities[solid]};
    if (inertia.linear[0] == 0) return;
    own.mass = each_of(inertia, held[solid].hold.value(),
                       [](float a, float b) SLOSH_INLINE { return max(a, b); });
    // Where it can be, it is in the same proportion to the mass as the fluid's, which conserves
    // momentum.
    constexpr float unscale = 1 / WeighSolidBonds::diagonal_scale;
    const Twist bonds = unscale * system.sums[solid].hold.value();
    const float linear = bonds.linear[0];
    const float heaviness = linear > 0 ? unscale * bonds.linear[1] / linear : 1;
    own.inverse_diagonal = each_of(own.mass, {{{linear, linear, linear}}, bonds.angular},
                                   [&](float mass, float stiffness) SLOSH_INLINE {
                                     return 1 / max(heaviness * mass, mass + stiffness);
                                   });
    own.residual = own.mass * velocities[solid];
    if (dot(guess, guess) < -no_maximum) own.direction = own.direction + guess;
  }
};

/// Adds the solids' part to the spins that FitSwirls has found.
struct TurnAtSolids {
  SolidSystem system;

  SLOSH_FN void operator()(std::uint32_t item) const {
    if (system.fluid.progress->done != 0) return;
    const std::uint32_t particle = system.contacts.particles[item];
    const Medium<float> medium = system.medium(particle);
    Vec3 moment = Vec3::zero();
    for (std::uint32_t slot = 0; slot < system.contacts.near[item].contacts; ++slot) {
      const Contact& contact = system.contacts.of(item, slot);
      if (contact.drag == 0) continue;
      const auto bond = bond_with(system.solids[contact.solid], contact, medium.frozen);
      moment +=
          bond.moment(medium.friction, system.slip(particle, contact)) +
          times(bond.inertia(medium.friction, system.fluid.wall_spread), system.spin(contact));
    }
    const ScalarLanes<3> at(particle);
    Swirl<float> swirl = system.swirl(particle);
    swirl.spin += times(system.fluid.fits.load(at).matrix, moment);
    at.store(system.fluid.swirls, swirl.quad());
  }
};

struct DragSolids {
  SolidSystem system;

  SLOSH_FN void operator()(std::uint32_t run) const {
    if (system.fluid.progress->done != 0) return;
    system.contacts.sum_run(run, system.sums, &SolidSums::impulse,
                            [&](std::uint32_t particle, const Contact& contact) SLOSH_INLINE {
                              if (contact.drag == 0) return Twist{};
                              const SolidState& solid = system.solids[contact.solid];
                              const Medium<float> medium = system.medium(particle);
                              const auto bond = bond_with(solid, contact, medium.frozen);
                              const Vec3 slip = system.slip(particle, contact);
                              const Vec3 spin = system.swirl(particle).spin - system.spin(contact);
                              const Vec3 impulse = bond.impulse(medium.friction, slip, spin);
                              add_to(system.fluid.products[particle], impulse);
                              Twist drag = Twist::at(contact.point, solid.now.to_local(impulse));
                              drag.angular += solid.now.to_local(bond.couple(
                                  medium.friction, system.fluid.wall_spread, slip, spin));
                              return system.scale * drag;
                            });
  }
};

/// The solids' share of a pass over the particles. It is one item.
struct AdvanceSolids {
  enum class Part { product, step, direction };

  SolidSystem system;
  Part part = Part::product;

  SLOSH_FN void operator()(std::uint32_t /*item*/) const {
    Conjugation& now = system.fluid.progress[0];
    if (now.done != 0) return;
    now.solids_sum = 0;
    for (std::uint32_t solid = 0; solid < system.unknowns.size(); ++solid) {
      SolidUnknowns& own = system.unknowns[solid];
      if (part == Part::product) {
        own.drag = (1 / system.scale) * system.sums[solid].impulse.value();
        system.sums[solid].impulse = {};
        now.solids_sum += dot(own.direction, product(own));
      } else if (part == Part::step) {
        own.solution = own.solution + now.step * own.direction;
        own.load = own.load + now.step * own.drag;
        own.residual = system.unbraced(solid, own.residual + -now.step * product(own));
        now.solids_sum += dot(own.residual, own.inverse_diagonal * own.residual);
      } else {
        own.direction = system.unbraced(solid, own.inverse_diagonal * own.residual) +
                        now.memory * own.direction;
      }
    }
  }

 private:
  SLOSH_FN static Twist product(const SolidUnknowns& own) {
    return own.mass * own.direction + -1.0F * own.drag;
  }
};

struct CloseSolids {
  SolidSystem system;
  In<Twist> velocities;
  float dt = 0;
  Out<SolidSums> totals;

  SLOSH_FN void operator()(std::uint32_t solid) const {
    SolidUnknowns& own = system.unknowns[solid];
    own.acceleration = (1 / dt) * (own.solution + -1.0F * velocities[solid]);
    // A free solid gets the velocity that was solved for, even if the solve has not converged.
    totals[solid].impulse.add(
        dt * (own.mass.linear[0] > 0 ? own.load + -1.0F * own.residual : own.load));
  }
};

inline constexpr PassList<WeighSolidBonds, OpenSolids, TurnAtSolids, DragSolids, AdvanceSolids,
                          CloseSolids>
    viscous_solid_passes;

}  // namespace slosh
