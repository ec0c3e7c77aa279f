#pragma once

#include <memory>
#include <optional>

#include "physics/boundaries/models/wall_model.hpp"
#include "physics/boundaries/solid_walls.hpp"
#include "physics/boundaries/tank_walls.hpp"

namespace slosh {

/// Everything that holds the fluid: the tank and the solids, under one wall model.
class Walls {
 public:
  explicit Walls(World& world);

  /// Sets `world.tank`. Throws SceneError if a wall is too large for the spacing.
  void configure(const Scene& scene, const Progress& progress);
  /// Between steps, before `find`.
  void place();
  /// After the neighbour search. If `make_room` says so, search again.
  void find();
  bool make_room() { return solids_ && solids_->make_room(); }

  // A step calls these in turn, and `press` after each further application of the pressure, with
  // the count of the particles that it ran on.
  void begin_step();
  /// Only a step's first call counts: an implicit viscosity needs it sooner than the other forces.
  void apply(In<Record> old_velocities);
  /// After anything else has added to `solid_sums`.
  void follow_solids();
  void press(In<std::uint32_t> applied, In<Record> old_velocities = {});
  void before_move(const StepPressures& pressures) { tank_.press(pressures); }
  void after_move(double dt);
  void commit(double dt);

  AllWalls view() const;
  /// How fast the walls' motion compresses each particle. It is empty if none can move.
  Out<float> rates() const { return moving_ ? rates_.span() : Out<float>(); }
  /// Whether `press` changes the particles' velocities.
  bool push_back() const { return model_ != nullptr; }
  bool has_solids() const { return solids_.has_value(); }
  const TankWalls& tank() const { return tank_; }

  // For the wall models. What belongs to solids is empty if there are none.
  bool is_modelled(std::size_t solid) const { return solids_ && solids_->is_modelled(solid); }
  Solids solids() const { return solids_ ? solids_->solids() : Solids{}; }
  Contacts contacts() const { return solids_ ? solids_->contacts() : Contacts{}; }
  In<Twist> solid_velocities() const { return solids_ ? solids_->velocities() : In<Twist>(); }
  Out<SolidSums> solid_sums() const { return solids_ ? solids_->sums() : Out<SolidSums>(); }

 private:
  World& world_;
  TankWalls tank_;
  std::optional<SolidWalls> solids_;
  std::unique_ptr<OtherWalls> model_;
  Buffer<float> rates_;
  bool moving_ = false;
  bool applied_ = false;  // in this step
};

}  // namespace slosh
