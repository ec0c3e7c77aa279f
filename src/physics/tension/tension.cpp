#include "physics/tension/tension.hpp"

#include <algorithm>
#include <limits>

#include "physics/world.hpp"

namespace slosh {

Tension::Tension(World& world) : world_(world) {}

void Tension::configure(const Scene& /*scene*/) {}

bool Tension::acts() const { return false; }

double Tension::speed() const { return 0; }

double Tension::largest_step() const { return std::numeric_limits<double>::infinity(); }

void Tension::apply() {}

}  // namespace slosh
