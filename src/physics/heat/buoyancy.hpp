#pragma once

#include <vector>

#include "compute/buffer.hpp"
#include "physics/heat/buoyancy_passes.hpp"

namespace slosh {

class World;

/// Warm fluid weighs less. `states` are the particles' records of heat.
class Buoyancy {
 public:
  explicit Buoyancy(World& world);

  void configure(const std::vector<float>& wall_temperatures);
  /// After each sort.
  void survey(In<Record> states);
  /// About the speed that it can give the fluid, in spacings per second.
  double speed() const;
  void lift(In<Record> states);

 private:
  /// Of the share of its weight that fluid has lost.
  struct Spread {
    float least = Expansion::most;
    float most = -Expansion::most;
  };

  World& world_;
  bool expands_ = false;
  Spread at_walls_;  // that they can give it
  Spread spread_;
  float mean_ = 0;
  Buffer<Record> table_;
  Buffer<Record> survey_;
};

}  // namespace slosh
