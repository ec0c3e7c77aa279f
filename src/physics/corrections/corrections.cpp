#include "physics/corrections/corrections.hpp"

#include <algorithm>
#include <limits>

#include "physics/world.hpp"

namespace slosh {

Corrections::Corrections(World& world) : world_(world) {}

void Corrections::configure(const Scene& /*scene*/) {}

void Corrections::apply() {}

}  // namespace slosh
