#include "physics/heat/heat.hpp"

#include <algorithm>

#include "physics/heat/buoyancy.hpp"
#include "physics/heat/conduction.hpp"
#include "physics/world.hpp"
#include "scene/material_needs.hpp"

namespace slosh {
namespace {

// K. The tools go this far from the ambient temperature, and this far past every melting point.
constexpr double tool_warming = 60;
constexpr double tool_cooling = 40;
constexpr double past_melting = 30;

}  // namespace

Heat::Heat(World& world)
    : world_(world),
      conduction_(std::make_unique<Conduction>(world)),
      buoyancy_(std::make_unique<Buoyancy>(world)) {}

Heat::~Heat() = default;

void Heat::configure(const Scene& scene) {
  ambient_ = scene.temperature;
  conduction_->configure(scene);
  buoyancy_->configure(conduction_->wall_temperatures());
  if (has_heat(scene)) switch_on();
}

void Heat::switch_on() {
  if (!active()) conduction_->start(ambient_);
}

void Heat::give(std::uint32_t first, std::uint32_t count, const Birth& birth) {
  conduction_->set_temperature(first, count, birth.temperature);
}

bool Heat::active() const { return !states().empty(); }

double Heat::speed() const { return active() ? buoyancy_->speed() : 0; }

double Heat::largest_step() const { return conduction_->largest_step(); }

void Heat::update() {
  if (active()) buoyancy_->survey(states());
}

void Heat::conduct() { conduction_->conduct(); }

void Heat::lift() {
  if (active()) buoyancy_->lift(states());
}

void Heat::warm(const Handle& handle) {
  double target = ambient_ + tool_warming;
  for (const Material& material : world_.substances.materials()) {
    if (material.melting_point) target = std::max(target, *material.melting_point + past_melting);
  }
  conduction_->temper(handle, target, 1);
}

void Heat::cool(const Handle& handle) {
  const auto below = [](double temperature, double by) {
    return std::max(temperature - by, temperature / 2);
  };
  double target = below(ambient_, tool_cooling);
  for (const Material& material : world_.substances.materials()) {
    if (!material.melting_point) continue;
    target = std::min(target, below(*material.melting_point, past_melting));
  }
  conduction_->temper(handle, target, -1);
}

In<Record> Heat::states() const { return conduction_->states(); }

}  // namespace slosh
