#pragma once

#include "physics/neighbours/neighbourhood.hpp"
#include "physics/surface/symmetric_matrix.hpp"

// A sum below the rest density only means that neighbours are missing, so what is filtered is the
// excess over it.

namespace slosh {

struct PackExcess {
  In<Record> positions;
  In<float> densities;
  Out<Record> packed;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    at.store(packed, at.load(positions).xyz, max(at.load(densities) - 1.0F, 0.0F));
  }
};

/// Fits a constant (Shepard 1968) or a linear field (moving least squares; Colagrossi and Landrini
/// 2003) to the neighbours' excess.
struct FilterExcess {
  /// Added to the neighbours' variance, which is 0.3 inside the fluid and 0.1 across a surface. It
  /// keeps the fit finite in a sheet.
  static constexpr float regularisation = 0.005F;

  Neighbourhood neighbourhood;
  bool linear = false;
  bool keeps_lack = false;  // by which a solver knows a free surface
  In<Record> packed;
  In<float> densities;
  Out<float> filtered;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Vec<At> x = at.load(packed).xyz;
    Real<At> total = 1e-9F;
    Real<At> sum = 0.0F;
    Vec<At> moment = Vec<At>::zero();
    Vec<At> trend = Vec<At>::zero();
    SymmetricMatrix<Real<At>> spread{0.0F, 0.0F, 0.0F, 0.0F, 0.0F, 0.0F};
    for_neighbours(at, neighbourhood, x, packed, [&](const Pair<At>& pair) SLOSH_INLINE {
      const Real<At> weight = max(pair.weight(), 0.0F);
      total += weight;
      sum += weight * pair.w;
      if (!linear) return;
      moment += weight * pair.offset;
      trend += (weight * pair.w) * pair.offset;
      spread = spread + spread.outer(pair.offset, weight);
    });
    const Real<At> share = 1.0F / total;
    Real<At> excess = share * sum;
    if (linear) {
      const Vec<At> centre = share * moment;
      const auto variance = spread.affine(share, regularisation) + spread.outer(centre, -1.0F);
      excess -= dot(centre, variance.inverse().times(share * trend - excess * centre));
    }
    const Real<At> base = keeps_lack ? min(at.load(densities), 1.0F) : Real<At>(1.0F);
    at.store(filtered, base + max(excess, 0.0F));
  }
};

}  // namespace slosh
