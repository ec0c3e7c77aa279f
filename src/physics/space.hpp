#pragma once

#include "compute/pass.hpp"

namespace slosh {

/// The domain's box, and which of its axes wrap around.
struct Space {
  Float3 low;
  Float3 high;
  Float3 period;  // 0 where the axis is not periodic

  SLOSH_FN bool wraps(int axis) const { return period[axis] > 0; }
  SLOSH_FN bool wraps() const { return wraps(0) || wraps(1) || wraps(2); }

  /// The shortest form of the displacement between two points of the box. It moves by one period at
  /// most, so the ghost stays far away.
  template <class Real, int Dimensions>
  SLOSH_FN Vector<Real, Dimensions> shortest(Vector<Real, Dimensions> offset) const {
    SLOSH_UNROLL
    for (int axis = 0; axis < Dimensions; ++axis) {
      if (!wraps(axis)) continue;
      const float half = 0.5F * period[axis];
      offset[axis] += select(offset[axis] < -half, period[axis], 0.0F) -
                      select(offset[axis] > half, period[axis], 0.0F);
    }
    return offset;
  }
};

}  // namespace slosh
