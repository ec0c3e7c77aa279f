#pragma once

#include <cstdint>

#include "physics/surface/kernel_shapes.hpp"
#include "physics/surface/node_grid.hpp"
#include "physics/surface/tint_passes.hpp"

// Passes for looking inside the fluid.

namespace slosh {

/// The box around the particles.
struct BoundParticles {
  In<Record> positions;
  Out<Extent> bounds;

  template <class T>
  using Sums = Tally<T, 0, 6>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    const Vec<At> x = at.load(positions).xyz;
    return {{}, {-x[0], -x[1], -x.z(), x[0], x[1], x.z()}};
  }

  SLOSH_FN void finish(const Sums<double>& total) const {
    SLOSH_UNROLL
    for (int axis = 0; axis < 3; ++axis) {
      bounds->low.component[axis] = static_cast<float>(-total.maxima[axis]);
      bounds->high.component[axis] = static_cast<float>(total.maxima[axis + 3]);
    }
  }
};

/// The size of the velocity's curl, or in 2-D its z component. The velocity's gradient is a
/// weighted least-squares fit, so it is exact for linear flow even at surfaces and walls.
struct MeasureVorticity {
  /// Keeps the fit finite where the neighbours lie in a plane or line. A full neighbourhood
  /// gives 1.
  static constexpr float regularisation = 1e-3F;

  Neighbourhood neighbourhood;
  In<Record> positions;
  In<Record> velocities;
  Out<float> vorticities;
  Out<float> sum_of_squares;

  template <class T>
  using Sums = Tally<T, 1>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    using Matrix = SymmetricMatrix<Real<At>>;
    const Vec<At> v = at.load(velocities).xyz;
    Matrix moments{0.0F, 0.0F, 0.0F, 0.0F, 0.0F, 0.0F};
    Vec<At> along_x = Vec<At>::zero();
    Vec<At> along_y = Vec<At>::zero();
    Vec<At> along_z = Vec<At>::zero();
    for_neighbours(at, neighbourhood, at.load(positions).xyz, positions,
                   [&](const Pair<At>& pair) SLOSH_INLINE {
                     const Vec<At>& d = pair.offset;
                     const Real<At> weight = abs(pair.gradient_factor);
                     const Vec<At> change = weight * (v - pair.of(velocities).xyz);
                     moments = moments + Matrix::outer(d[0], d[1], d.z(), weight);
                     along_x += d[0] * change;
                     along_y += d[1] * change;
                     along_z += d.z() * change;
                   });
    const Matrix m = moments.affine(1.0F, regularisation).inverse();
    const Vec<At> by_x = m.xx * along_x + m.xy * along_y + m.zx * along_z;
    const Vec<At> by_y = m.xy * along_x + m.yy * along_y + m.yz * along_z;
    const Vec<At> by_z = m.zx * along_x + m.yz * along_y + m.zz * along_z;
    const Real<At> about_z = by_x[1] - by_y[0];
    const Real<At> squared =
        square(by_y.z() - by_z[1]) + square(by_z[0] - by_x.z()) + square(about_z);
    at.store(vorticities, At::dimensions == 2 ? about_z : sqrt(squared));
    return {{squared}};
  }

  SLOSH_FN void finish(const Sums<double>& total) const {
    sum_of_squares[0] = static_cast<float>(total.sums[0]);
  }
};

/// Weighted means of the particles' values at each node of a plane, in two records: velocity and
/// how full space is; pressure, density, vorticity and temperature.
struct SamplePlane {
  static constexpr float radius = 2;

  Float3 corner;
  Float3 step_i;
  Float3 step_j;
  std::uint32_t row_length = 0;
  BoxSearch search;
  In<Record> vertices;  // from PackVertices
  In<float> vorticities;
  In<float> temperatures;
  In<std::uint32_t> sieve;  // if given, tints; particles with no opacity are left out
  Out<Record> samples;

  SLOSH_FN void operator()(std::uint32_t item) const {
    using Triple = Vector<float, 3>;
    const std::uint32_t row = item / row_length;
    const Triple point = Triple::of(corner) +
                         static_cast<float>(item % row_length) * Triple::of(step_i) +
                         static_cast<float>(row) * Triple::of(step_j);
    const Float3 at{{point[0], point[1], point[2]}};
    float weights = 0;
    Triple velocity = Triple::zero();
    Triple scalars = Triple::zero();
    float temperature = 0;
    search.for_each_image(
        {at, at}, radius,
        [&](AxisImage x, AxisImage y, AxisImage z, const auto& near) SLOSH_INLINE {
          const Triple image{{x(at[0]), y(at[1]), z(at[2])}};
          near([&](std::uint32_t j) SLOSH_INLINE {
            if (!sieve.empty() && !is_seen(sieve[j])) return;
            const Record centre = search.points.positions[j];
            const Triple offset = image - Triple{{centre.x, centre.y, centre.z}};
            const float rest = max(1 - length_squared(offset) / square(radius), 0);
            const float weight = rest * rest * rest;
            const Record motion = vertices[std::uint64_t{2} * j + 1];
            weights += weight;
            // Mirrored, the flow through a wall cancels, as it should.
            velocity += weight * Triple{{x.sign * motion.x, y.sign * motion.y, z.sign * motion.z}};
            scalars +=
                weight * Triple{{vertices[std::uint64_t{2} * j].w, motion.w, vorticities[j]}};
            temperature += weight * temperatures[j];
          });
        });
    const float share = weights > 1e-20F ? 1 / weights : 0;
    const float full = unit_kernel_volume(search.dimensions) * square(radius) *
                       (search.dimensions == 2 ? 1 : radius);
    samples[std::uint64_t{2} * item] = {share * velocity[0], share * velocity[1],
                                        share * velocity[2], weights / full};
    samples[std::uint64_t{2} * item + 1] = {share * scalars[0], share * scalars[1],
                                            share * scalars[2], share * temperature};
  }
};

inline constexpr auto sampling_passes =
    PassList<BoundParticles, MeasureVorticity, SamplePlane>() + tint_passes;

}  // namespace slosh
