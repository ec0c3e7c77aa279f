#include "physics/heat/buoyancy.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "physics/world.hpp"

namespace slosh {
namespace {

/// Of the speed of a free fall under the reduced gravity, sqrt(g x spread x depth). The fastest
/// fluid in a heated cavity reaches a quarter of that.
constexpr double speed_share = 0.35;

glm::dvec3 whole_gravity(const World& world) {
  return to_dvec3(world.gravity) + to_dvec3(world.held_gravity);
}

}  // namespace

Buoyancy::Buoyancy(World& world)
    : world_(world), table_(world.executor), survey_(world.executor, 1) {}

void Buoyancy::configure(const std::vector<float>& wall_temperatures) {
  std::vector<Record> table;
  at_walls_ = {};
  for (const Material& material : world_.substances.materials()) {
    const Record row{static_cast<float>(material.expansion),
                     static_cast<float>(material.reference_temperature),
                     static_cast<float>(world_.substances.mass_of(material))};
    table.push_back(row);
    for (const float temperature : wall_temperatures) {
      const float share = Expansion::of(row.x, temperature - row.y);
      at_walls_ = {std::min(at_walls_.least, share), std::max(at_walls_.most, share)};
    }
  }
  table_ = Buffer(world_.executor, table);
  expands_ = std::ranges::any_of(table, [](const Record& row) { return row.x != 0; });
}

void Buoyancy::survey(In<Record> states) {
  spread_ = {};
  mean_ = 0;
  if (!expands_ || world_.surveyed().count == 0) return;
  world_.executor.reduce(world_.particles(),
                         SurveyExpansion{{world_.substances.kinds(), table_, states}, survey_});
  const Record found = world_.executor.read(survey_.span());
  mean_ = found.x;
  spread_ = {std::min(found.y, at_walls_.least), std::max(found.z, at_walls_.most)};
}

double Buoyancy::speed() const {
  const double depth = std::pow(world_.surveyed().count, 1.0 / world_.dimensions);
  const double spread = std::max(spread_.most - spread_.least, 0.0F);
  return speed_share * std::sqrt(glm::length(whole_gravity(world_)) * spread * depth);
}

void Buoyancy::lift(In<Record> states) {
  if (!expands_) return;
  const double dt = world_.step().dt;
  // In a sealed domain the mean moves nothing, and would only press the fluid against a wall.
  const glm::dvec3 offset = dt * mean_ * to_dvec3(world_.held_gravity);
  world_.executor.for_each(world_.particles(), Lift{{world_.substances.kinds(), table_, states},
                                                    to_float3(dt * whole_gravity(world_)),
                                                    to_float3(offset),
                                                    world_.substances.masses(),
                                                    world_.velocities});
}

}  // namespace slosh
