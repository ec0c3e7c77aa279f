#pragma once

#include <memory>
#include <vector>

#include "scene/lattice.hpp"

namespace slosh {

/// A lattice for each of the scene's fluids. Those that touch or overlap share one, so that they
/// join without a gap.
std::vector<std::shared_ptr<const Lattice>> share_lattices(const Scene& scene,
                                                           const StartingSolids& solids);

}  // namespace slosh
