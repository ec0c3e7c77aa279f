#pragma once

#include <optional>
#include <vector>

#include "compute/buffer.hpp"
#include "physics/forces/background_passes.hpp"
#include "physics/inspection_passes.hpp"
#include "physics/masses.hpp"
#include "scene/scene.hpp"

namespace slosh {

class World;

/// The pressure that the fluid is under as a whole. Pressure cannot pull, so in a filled domain it
/// has to stay above zero, or every vortex would open a hole. Such fluid is also shifted, because
/// it has no free surface at which to loosen up.
class Background {
 public:
  Background(World& world, const Scene& scene);

  void configure(const Scene& scene);
  bool is_filled() const { return filled_; }
  /// Whether the fluid fills a domain that it cannot leave.
  bool sealed() const { return filled_ && outlets_.empty(); }
  /// Whether, besides, every solid is wholly in the fluid, so that gravity need only lift the
  /// solids. The particles then move under a far lower pressure, in longer steps.
  bool is_weightless() const { return sealed() && submerged_; }
  /// Of a mixed fluid, it is the weight of the lightest material that is held up in that way.
  WeightShare weight_share() const;
  double pressure() const { return pressure_; }
  /// The true pressure at a point, less the particles' own.
  KnownPressure known_pressure() const;

  /// `driving_speed` is that of the walls and sources.
  void follow(double driving_speed);
  /// With the forces.
  void apply(double flow_speed);
  /// Once the particles have moved.
  void end_step();

 private:
  struct Outlet {
    OutletZone zone;
    std::optional<float> level;
  };

  World& world_;
  bool filled_;
  bool submerged_;
  std::vector<Outlet> outlets_;
  double pressure_ = 0;
  Buffer<Record> shifts_;
};

}  // namespace slosh
