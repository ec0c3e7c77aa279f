#include "physics/heat/heat.hpp"

#include <algorithm>
#include <limits>

#include "physics/world.hpp"

namespace slosh {

Heat::Heat(World& world) : world_(world) {}

void Heat::configure(const Scene& /*scene*/) {}

void Heat::give(std::uint32_t /*first*/, std::uint32_t /*count*/, const Birth& /*birth*/) {}

bool Heat::active() const { return false; }

double Heat::ambient() const { return room_temperature; }

double Heat::speed() const { return 0; }

double Heat::largest_step() const { return std::numeric_limits<double>::infinity(); }

void Heat::update() {}

void Heat::conduct() {}

void Heat::lift() {}

In<Record> Heat::states() const { return {}; }

}  // namespace slosh
