#include "physics/heat/dye.hpp"

#include <algorithm>
#include <limits>

#include "physics/world.hpp"

namespace slosh {

Dye::Dye(World& world) : world_(world) {}

void Dye::configure(const Scene& /*scene*/) {}

void Dye::give(std::uint32_t /*first*/, std::uint32_t /*count*/, const Birth& /*birth*/) {}

double Dye::largest_step() const { return std::numeric_limits<double>::infinity(); }

void Dye::diffuse() {}

In<float> Dye::amounts() const { return {}; }

}  // namespace slosh
