#pragma once

#include <memory>

#include "physics/substances.hpp"

namespace slosh {

class TensionForces;

/// Whether `one` has more tension than `other`, and the spacing resolves it or the user asks for
/// it.
bool has_tension(const Scene& scene, const Material& one, const Material& other);

/// Surface tension and wetting. It does nothing where the spacing is too coarse for them to matter.
class Tension {
 public:
  explicit Tension(World& world);
  ~Tension();

  /// Throws SceneError if a periodic axis is too short for the model.
  void configure(const Scene& scene);
  bool acts() const { return forces_ != nullptr; }
  /// That of the shortest capillary waves, in spacings per second.
  double speed() const { return speed_; }
  /// The flow speed for which the numerical viscosity keeps the surface calm.
  double damping_speed() const;
  double largest_step() const;
  /// Within which its passes need a particle's neighbours.
  float reach() const;
  /// How far below zero the pressure may fall, as it does under a meniscus.
  double suction() const;

  // A step calls these in turn.
  /// Before the pressure that is packed with the positions is applied.
  void lower_pressure();
  /// With the forces.
  void apply();
  /// Once the particles have moved, and the walls have stopped them.
  void end_step();

 private:
  World& world_;
  std::unique_ptr<TensionForces> forces_;
  double speed_ = 0;
};

}  // namespace slosh
