#pragma once

#include "physics/substances.hpp"

namespace slosh {

/// Temperature, its conduction, buoyancy and freezing.
class Heat {
 public:
  explicit Heat(World& world);

  void configure(const Scene& scene);
  /// Readies new particles, whose kind is already set.
  void give(std::uint32_t first, std::uint32_t count, const Birth& birth);
  /// Whether particles carry temperatures of their own. If not, all are at `ambient`.
  bool active() const;
  /// K.
  double ambient() const;
  /// About the speed that buoyancy can give the fluid, in spacings per second.
  double speed() const;
  double largest_step() const;
  /// After each sort and search.
  void update();
  /// At the start of a step.
  void conduct();
  /// With the forces.
  void lift();
  /// x: the temperature in K, y: the share that is frozen. It is empty unless active.
  In<Record> states() const;

 private:
  World& world_;
};

}  // namespace slosh
