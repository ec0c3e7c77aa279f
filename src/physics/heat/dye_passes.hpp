#pragma once

#include "physics/forces/tool_passes.hpp"
#include "physics/heat/diffusion_passes.hpp"

namespace slosh {

/// Puts the amounts where neighbours can read them.
struct PackDye {
  In<float> amounts;
  Out<Record> packed;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    at.store(packed, Quad<Real<At>>{{at.load(amounts), 0.0F, 0.0F, 1.0F}});
  }
};

struct DiffuseDye {
  /// The edge of a cloud fades for ever, and subnormal numbers are slow.
  static constexpr float faintest = 1e-15F;

  Neighbourhood neighbourhood;
  float spread = 0;  // the diffusivity times the time
  In<Record> positions;
  In<Record> packed;
  Out<float> amounts;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Exchange<At> exchange = exchange_with_neighbours(at, neighbourhood, positions, packed);
    const Real<At> amount = at.load(amounts) + exchange.change(spread);
    at.store(amounts, select(amount > faintest, min(amount, 1.0F), 0.0F));
  }
};

struct Stain {
  Handle handle;
  In<Record> positions;
  Out<float> amounts;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Real<At> amount = at.load(amounts);
    at.store(amounts, amount + handle.touch(at, positions) * (1.0F - amount));
  }
};

inline constexpr PassList<PackDye, DiffuseDye, Stain> dye_passes;

}  // namespace slosh
