#include "physics/boundaries/walls.hpp"

#include <utility>

#include "physics/world.hpp"

namespace slosh {

Walls::Walls(World& world) : world_(world), tank_(world), rates_(world.executor) {}

void Walls::configure(const Scene& scene, const Progress& progress) {
  tank_.configure(scene);
  if (!solids_ && !scene.solids.empty()) solids_.emplace(world_);
  if (solids_) solids_->configure(scene, progress);
  model_.reset();
  model_ = make_wall_model(world_, scene);
}

void Walls::place() {
  moving_ = solids_ || model_ || world_.spouts.has_inflow();
  if (moving_) rates_.ensure(world_.fields.capacity());
  if (solids_) solids_->place();
  if (model_) model_->place();
}

void Walls::find() {
  if (solids_) solids_->find_contacts();
  if (model_) model_->find();
}

void Walls::begin_step() {
  applied_ = false;
  if (moving_) world_.executor.clear(rates());
  tank_.begin_step();
  if (solids_) solids_->begin_step();
  if (model_) model_->update_rates();
}

void Walls::apply(In<Record> old_velocities) {
  if (std::exchange(applied_, true)) return;
  tank_.rub(old_velocities);
  if (solids_) solids_->rub(old_velocities);
  press({}, old_velocities);
}

void Walls::follow_solids() {
  if (solids_) solids_->follow();
  if (model_) model_->update_rates();
}

void Walls::press(In<std::uint32_t> applied, In<Record> old_velocities) {
  if (model_) model_->press(old_velocities, applied);
  if (solids_) solids_->press(applied);
  if (model_) model_->update_rates();
}

void Walls::after_move(double dt) {
  if (solids_) solids_->end_step(dt);
}

void Walls::commit(double dt) {
  if (solids_) solids_->commit(dt);
}

AllWalls Walls::view() const {
  return {world_.tank, solids_ ? solids_->covers() : In<Record>(),
          model_ ? model_->images() : In<Record>()};
}

}  // namespace slosh
