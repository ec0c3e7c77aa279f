#pragma once

#include "compute/pass.hpp"

namespace slosh {

/// Gives each particle its material's row of a table, where its neighbours can read it.
struct LookUpMaterial {
  In<float> kinds;
  In<Record> table;
  Out<Record> rows;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    at.store(rows, row_of(at, kinds, table));
  }

  /// Without `kinds`, it is the first row.
  template <Lanes At>
  SLOSH_FN static Quad<Real<At>> row_of(At at, In<float> kinds, In<Record> table) {
    const Real<At> kind = kinds.empty() ? Real<At>(0.0F) : at.load(kinds);
    return at.gather(table, to_int(clamp(kind, 0, static_cast<float>(table.size() - 1))));
  }
};

inline constexpr PassList<LookUpMaterial> substance_passes;

}  // namespace slosh
