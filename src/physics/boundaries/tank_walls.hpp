#pragma once

#include "compute/buffer.hpp"
#include "physics/bodies/body.hpp"
#include "physics/boundaries/solid_state.hpp"
#include "physics/boundaries/tank_passes.hpp"

namespace slosh {

class World;

/// The friction of the tank's faces, and the fluid's load on them.
class TankWalls {
 public:
  explicit TankWalls(World& world);

  /// Sets `world.tank`, for `world.kernel`.
  void configure(const Scene& scene);
  /// What a wall does to the first layer of resting particles.
  const WallSample<float>& resting() const { return resting_; }
  const TankSurfaces& surfaces() const { return surfaces_; }
  /// Where this step's friction goes.
  ImpulseTally friction() const { return {impulses_.span().part(0, 1)}; }
  bool is_measured() const { return measured_; }
  /// For another wall model to add to, as in SolidSums. It is empty unless the load is measured.
  Out<TwistSum> model_impulse() const {
    return measured_ ? model_impulse_.span() : Out<TwistSum>();
  }

  void begin_step();
  void rub(In<Record> old_velocities);
  /// Before the particles move.
  void press(const StepPressures& pressures);
  /// Over the last step, about the world's origin. It is measured only if a probe asks for it.
  Load load(double dt) const;

 private:
  World& world_;
  Buffer<Record> profile_;
  Buffer<TankImpulse> impulses_;  // of friction, and of pressure
  TankSurfaces surfaces_;
  Buffer<TwistSum> model_impulse_;
  WallSample<float> resting_{};
  double particle_mass_ = 0;  // kg
  bool rough_ = false;
  bool measured_ = false;
};

}  // namespace slosh
