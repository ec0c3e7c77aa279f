#pragma once

#include "physics/substances.hpp"

namespace slosh {

/// Surface tension and wetting.
class Tension {
 public:
  explicit Tension(World& world);

  void configure(const Scene& scene);
  bool acts() const;
  /// About the speed that it can give the fluid, in spacings per second.
  double speed() const;
  double largest_step() const;
  /// With the forces.
  void apply();

 private:
  World& world_;
};

}  // namespace slosh
