#pragma once

#include "compute/vector.hpp"

namespace slosh {

/// A symmetric 3 x 3 matrix per lane.
template <class Real>
struct SymmetricMatrix {
  Real xx, yy, zz, xy, yz, zx;

  SLOSH_FN static SymmetricMatrix outer(Real x, Real y, Real z, Real scale) {
    const Real sx = scale * x;
    const Real sy = scale * y;
    const Real sz = scale * z;
    return {sx * x, sy * y, sz * z, sx * y, sy * z, sz * x};
  }

  template <int Dimensions>
  SLOSH_FN static SymmetricMatrix outer(const Vector<Real, Dimensions>& v, Real scale) {
    return outer(v[0], v[1], v.z(), scale);
  }

  template <int Dimensions>
  SLOSH_FN Vector<Real, Dimensions> times(const Vector<Real, Dimensions>& v) const {
    const Real all[3] = {xx * v[0] + xy * v[1] + zx * v.z(), xy * v[0] + yy * v[1] + yz * v.z(),
                         zx * v[0] + yz * v[1] + zz * v.z()};
    return Vector<Real, Dimensions>::each([&](int k) SLOSH_INLINE { return all[k]; });
  }
  SLOSH_FN SymmetricMatrix operator+(const SymmetricMatrix& b) const {
    return {xx + b.xx, yy + b.yy, zz + b.zz, xy + b.xy, yz + b.yz, zx + b.zx};
  }
  /// `scale` times this, plus `diagonal` times the identity.
  SLOSH_FN SymmetricMatrix affine(Real scale, Real diagonal) const {
    return {scale * xx + diagonal,
            scale * yy + diagonal,
            scale * zz + diagonal,
            scale * xy,
            scale * yz,
            scale * zx};
  }
  SLOSH_FN SymmetricMatrix squared() const {
    return {xx * xx + xy * xy + zx * zx, xy * xy + yy * yy + yz * yz, zx * zx + yz * yz + zz * zz,
            xy * (xx + yy) + zx * yz,    yz * (yy + zz) + xy * zx,    zx * (zz + xx) + yz * xy};
  }
  SLOSH_FN Real determinant() const {
    const SymmetricMatrix minors = adjugate();
    return xx * minors.xx + xy * minors.xy + zx * minors.zx;
  }
  SLOSH_FN SymmetricMatrix inverse() const { return adjugate().affine(1.0F / determinant(), 0.0F); }

 private:
  SLOSH_FN SymmetricMatrix adjugate() const {
    return {yy * zz - yz * yz, zz * xx - zx * zx, xx * yy - xy * xy,
            yz * zx - xy * zz, zx * xy - yz * xx, xy * yz - zx * yy};
  }
};

}  // namespace slosh
