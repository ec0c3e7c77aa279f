#pragma once

#include <numbers>

#include "physics/surface/fullness_pass.hpp"
#include "physics/surface/symmetric_matrix.hpp"

namespace slosh {

/// The integral of (1 - r^2)^3 over the unit ball.
SLOSH_FN constexpr float unit_kernel_volume(int dimensions) {
  return std::numbers::pi_v<float> * (dimensions == 2 ? 1 / 4.0F : 64 / 315.0F);
}

/// A particle adds max(c - q, 0)^3 to the surface's field, where q is a quadratic form of the
/// displacement.
struct KernelShapes {
  Out<Record> squares;   // q's factors of xx, yy and zz; c
  Out<Record> products;  // q's factors of xy, yz and zx
  /// For a particle at the surface, about where the surface is beside it, and 1. For the others,
  /// their position and 0, or -1 if they are left out.
  Out<Record> outlooks;
};

/// Fits each particle with an ellipsoid that follows its neighbours (after Yu and Turk 2013). It is
/// a wide ball wherever the fluid is thick, which evens out still water; it narrows across sheets
/// and threads, and shrinks to a drop in spray, which would otherwise be smoothed away. Shapes
/// change continuously, and each holds about one particle's volume.
struct ShapeKernels {
  static constexpr float reach = MeasureFullness::reach;
  static constexpr float drop_radius = 1;
  /// The variance of the neighbours' positions below which a direction counts as thin. It is 0.57
  /// in deep fluid, and 0.25 across its surface.
  static constexpr float thin_variance = 0.2F;
  static constexpr float surface_fullness = 0.85F;
  /// The top layer is 0.38 above its neighbours' centre, and 0.5 below the surface.
  static constexpr float outlook_per_offset = 1.3F;

  Neighbourhood neighbourhood;
  Tank tank;
  In<Record> fullnesses;
  float smoothing = 0;
  float swelling = 0;  // a kernel's extra volume
  KernelShapes shapes;
  Out<float> loose_particles;  // surface particles, weighted so that only a lone one counts fully

  template <class T>
  using Sums = Tally<T, 1>;

  template <Lanes At>
  SLOSH_FN Sums<Real<At>> operator()(At at) const {
    using Matrix = SymmetricMatrix<Real<At>>;
    const auto own = at.load(fullnesses);
    const Vec<At> x = own.xyz;
    Real<At> around = 0.0F;
    Real<At> count = 0.0F;
    Real<At> overlap = 0.0F;
    Vec<At> mean = Vec<At>::zero();
    Matrix moments{0.0F, 0.0F, 0.0F, 0.0F, 0.0F, 0.0F};
    for_neighbours(at, neighbourhood, x, fullnesses, [&](const Pair<At>& pair) SLOSH_INLINE {
      const Vec<At>& d = pair.offset;
      const Real<At> weight =
          select(pair.w < 0.0F, 0.0F, MeasureFullness::weight(length_squared(d)));
      around += weight * pair.w;
      count += weight;
      overlap += weight * weight * weight;
      mean += weight * d;
      moments = moments + Matrix::outer(d[0], d[1], d.z(), weight);
    });
    // Only a particle that is left out can lack its own weight.
    const Real<At> share = 1.0F / max(count, 1.0F);
    const Matrix covariance =
        moments.affine(share, 0.0F) + Matrix::outer(mean[0], mean[1], mean.z(), -share * share);
    // Deep fluid gets equal balls, because any difference between kernels shows as a ripple. The
    // neighbours' fullness tells its top layer from a small body.
    const Real<At> thin = ramp(around * share, 0.74F, 0.54F);
    // Its eigenvalues go from 1 in thin directions to 0 in thick ones.
    const Matrix thinness =
        covariance.affine(1 / thin_variance, 1.0F).inverse().squared().squared().affine(thin, 0.0F);

    // The inverse square radii of an ellipsoid `radius` long, and `spray` of the way to a drop.
    const auto ellipsoid = [&](Real<At> radius, Real<At> spray) SLOSH_INLINE {
      const Real<At> thick = 1.0F / square(radius);
      const Real<At> range = 1 / square(drop_radius) - thick;
      Matrix form = thinness.affine(range * (1.0F - spray), thick + range * spray);
      if (At::dimensions == 2) form.zz = 1.0F;
      return form;
    };
    const auto peak = [&](const Matrix& form) SLOSH_INLINE {
      return sqrt(form.determinant()) * (1 / unit_kernel_volume(At::dimensions));
    };
    // About what the field would be at this particle if it stayed an ellipsoid.
    const Real<At> level =
        overlap * peak(ellipsoid(reach, 0.0F)) / MeasureFullness::share_inside_walls<At>(tank, x);
    const Matrix form =
        ellipsoid(smoothing + (reach - smoothing) * thin, square(ramp(level, 0.62F, 0.3F)));

    // More of a small body's field lies outside its surface, and a lone drop's mesh is coarse.
    const Real<At> lone = square(share);
    const Real<At> volume =
        1.0F + swelling + 0.1F * ramp(around * share, 0.78F, 0.66F) + 0.2F * lone;
    const Real<At> kept = select(own.w < 0.0F, 0.0F, 1.0F);
    const Real<At> c = kept * cube_root(volume * peak(form));
    const Real<At> at_surface = select(own.w < surface_fullness, kept, 0.0F);
    at.store(shapes.squares, {{c * form.xx, c * form.yy, c * form.zz, c}});
    at.store(shapes.products, {{2.0F * c * form.xy, 2.0F * c * form.yz, 2.0F * c * form.zx, 0.0F}});
    at.store(shapes.outlooks, x + (at_surface * share * outlook_per_offset) * mean,
             at_surface + kept - 1.0F);
    return {{at_surface * lone}};
  }

  SLOSH_FN void finish(const Sums<double>& total) const {
    loose_particles[0] = static_cast<float>(total.sums[0]);
  }

 private:
  /// From 0 at `from` to 1 at `to`.
  template <class Real>
  SLOSH_FN static Real ramp(Real value, float from, float to) {
    return clamp((value - from) * (1 / (to - from)), 0, 1);
  }

  /// Newton's method, for peaks from 0.02 to 2.5.
  template <class Real>
  SLOSH_FN static Real cube_root(Real value) {
    Real root = sqrt(value);
    for (int k = 0; k < 4; ++k) root = (2.0F * root + value / square(root)) * (1 / 3.0F);
    return root;
  }
};

}  // namespace slosh
