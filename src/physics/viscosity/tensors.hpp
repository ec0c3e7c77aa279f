#pragma once

#include "compute/pass.hpp"
#include "physics/surface/symmetric_matrix.hpp"

// Rotations and matrices have three axes in any scene. In 2-D, only z can turn.

namespace slosh {

template <class Real>
using Triple = Vector<Real, 3>;

template <class Real, int Dimensions>
SLOSH_FN Triple<Real> widened(const Vector<Real, Dimensions>& a) {
  return {{a[0], a[1], a.z()}};
}

template <Lanes At>
SLOSH_FN Vec<At> narrowed(const Triple<Real<At>>& a) {
  return Vec<At>::each([&](int k) SLOSH_INLINE { return a[k]; });
}

/// arm x force
template <class Real, int Dimensions>
SLOSH_FN Triple<Real> moment_of(const Vector<Real, Dimensions>& arm,
                                const Vector<Real, Dimensions>& force) {
  if constexpr (Dimensions == 2) {
    return {{0.0F, 0.0F, arm[0] * force[1] - arm[1] * force[0]}};
  } else {
    return cross(arm, force);
  }
}

/// spin x arm
template <class Real, int Dimensions>
SLOSH_FN Vector<Real, Dimensions> turned(const Triple<Real>& spin,
                                         const Vector<Real, Dimensions>& arm) {
  if constexpr (Dimensions == 2) {
    return {{-spin[2] * arm[1], spin[2] * arm[0]}};
  } else {
    return cross(spin, arm);
  }
}

template <class Real>
SLOSH_FN SymmetricMatrix<Real> zero_matrix() {
  return {0.0F, 0.0F, 0.0F, 0.0F, 0.0F, 0.0F};
}

template <class Real, int Dimensions>
SLOSH_FN SymmetricMatrix<Real> outer(const Vector<Real, Dimensions>& a, Real scale) {
  return SymmetricMatrix<Real>::outer(a[0], a[1], a.z(), scale);
}

template <class Real>
SLOSH_FN Real trace(const SymmetricMatrix<Real>& m) {
  return m.xx + m.yy + m.zz;
}

template <class Real>
SLOSH_FN Triple<Real> times(const SymmetricMatrix<Real>& m, const Triple<Real>& a) {
  return {{m.xx * a[0] + m.xy * a[1] + m.zx * a[2], m.xy * a[0] + m.yy * a[1] + m.yz * a[2],
           m.zx * a[0] + m.yz * a[1] + m.zz * a[2]}};
}

/// Of a matrix with no negative eigenvalue. One whose determinant is below `softness`, at a trace
/// of 1, has that much added to its diagonal.
template <class Real>
SLOSH_FN SymmetricMatrix<Real> soft_inverse(const SymmetricMatrix<Real>& m, float softness) {
  const Real scale = 1.0F / max(trace(m), 1e-20F);
  const SymmetricMatrix<Real> unit = m.affine(scale, 0.0F);
  const Real added = select(unit.determinant() > softness, 0.0F, softness);
  return unit.affine(1.0F, added).inverse().affine(scale, 0.0F);
}

/// A symmetric matrix and two more numbers per particle.
struct MatrixRecords {
  Out<Record> diagonal;
  Out<Record> off_diagonal;

  template <class Real>
  struct Entry {
    SymmetricMatrix<Real> matrix;
    Real first;
    Real second;
  };

  /// In 2-D, only zz is kept.
  template <Lanes At>
  SLOSH_FN Entry<Real<At>> load(At at) const {
    const auto [d, first] = at.load(In<Record>(diagonal));
    const auto [o, second] = at.load(In<Record>(off_diagonal));
    if constexpr (At::dimensions == 2) return {{0.0F, 0.0F, d[0], 0.0F, 0.0F, 0.0F}, first, second};
    return {{d[1], d.z(), d[0], o[0], o[1], o.z()}, first, second};
  }
  template <Lanes At>
  SLOSH_FN void store(At at, const Entry<Real<At>>& entry) const {
    const SymmetricMatrix<Real<At>>& m = entry.matrix;
    at.store(diagonal, {{m.zz, m.xx, m.yy, entry.first}});
    at.store(off_diagonal, {{m.xy, m.yz, m.zx, entry.second}});
  }
};

}  // namespace slosh
