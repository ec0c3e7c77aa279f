#pragma once

#include <array>

#include "compute/pass.hpp"
#include "physics/masses.hpp"

// Passes that read the fluid for the user, so that only their results leave the executor.

namespace slosh {

/// Each term is weighted by the particle's mass.
struct MechanicalTotals {
  double mass = 0;
  double speed_squared = 0;
  double compression_squared = 0;
  std::array<double, 3> position{};
  std::array<double, 3> velocity{};
};

struct SumMechanics {
  Masses masses;
  Float3 tank_velocity;  // at the origin
  Float3 tank_spin;
  In<Record> positions;
  In<Record> velocities;
  In<float> densities;
  Out<MechanicalTotals> totals;

  template <class T>
  using Sums = Tally<T, 9>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    const Vec<At> x = at.load(positions).xyz;
    const Vec<At> v = at.load(velocities).xyz + Vec<At>::of(tank_velocity) + cross(tank_spin, x);
    const Real<At> compression = max(at.load(densities) - 1.0F, 0.0F);
    const Real<At> m = masses.mass(at);
    return {{m * length_squared(v), m * square(compression), m * x[0], m * x[1], m * x.z(),
             m * v[0], m * v[1], m * v.z(), m}};
  }

  SLOSH_FN void finish(const Sums<double>& total) const {
    const auto& sums = total.sums;
    totals[0] = {
        sums[8], sums[0], sums[1], {sums[2], sums[3], sums[4]}, {sums[5], sums[6], sums[7]}};
  }
};

/// How far along a ray the first particle is, or `miss`. It runs in 3-D for any scene.
struct CastRay {
  static constexpr float miss = -no_maximum;
  /// Wide enough that a ray cannot slip between the rows of a resting lattice.
  static constexpr float particle_radius = 0.75F;

  Float3 origin;
  Float3 direction;
  float start = 0;  // the ray begins this far along
  In<Record> positions;
  Out<float> distance;

  template <class T>
  using Sums = Tally<T, 0, 1>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    const Vec<At> offset = at.load(positions).xyz - Vec<At>::of(origin);
    const Real<At> along = dot(offset, Vec<At>::of(direction));
    const Real<At> aside_squared = length_squared(offset - along * Vec<At>::of(direction));
    return {{}, {select(aside_squared < square(particle_radius) && along > start, -along, -miss)}};
  }

  SLOSH_FN void finish(const Sums<double>& total) const {
    distance[0] = static_cast<float>(-total.maxima[0]);
  }
};

/// A pressure that is linear in the position.
struct KnownPressure {
  Float3 gradient;
  float at_origin = 0;

  template <class Real, int Dimensions>
  SLOSH_FN Real at(const Vector<Real, Dimensions>& x) const {
    return at_origin + dot(Vector<Real, Dimensions>::of(gradient), x);
  }
};

/// Turns the solvers' pressure term into the stress that it makes, in pascals. The two differ by 4%
/// once the lattice has settled, and by more beside a wall.
struct MeasurePressure {
  float pascals = 0;  // per unit of pressure
  KnownPressure known;
  In<Record> positions;
  In<Record> gradients;
  In<Record> velocities;
  In<float> densities;
  Out<float> pressures;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Real<At> density = max(at.load(densities), 1.0F);
    at.store(pressures, pascals * (at.load(velocities).w * square(density) * at.load(gradients).w +
                                   known.at(at.load(positions).xyz)));
  }
};

/// Two records per particle, in SI: position and pressure, velocity and density.
struct PackVertices {
  float spacing = 0;
  float rest_density = 0;
  In<Record> positions;
  In<Record> velocities;
  In<float> densities;
  In<float> pressures;
  Out<Record> vertices;

  SLOSH_FN void operator()(std::uint32_t item) const {
    const Record x = positions[item];
    const Record v = velocities[item];
    const std::uint64_t first = std::uint64_t{2} * item;
    vertices[first] = {spacing * x.x, spacing * x.y, spacing * x.z, pressures[item]};
    vertices[first + 1] = {spacing * v.x, spacing * v.y, spacing * v.z,
                           rest_density * densities[item]};
  }
};

inline constexpr PassList<SumMechanics, CastRay, MeasurePressure, PackVertices> inspection_passes;

}  // namespace slosh
