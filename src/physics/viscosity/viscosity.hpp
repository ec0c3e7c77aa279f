#pragma once

#include "physics/substances.hpp"

namespace slosh {

/// The fluid's friction, with itself and with the walls. `least` is the numerical floor, kinematic.
class Viscosity {
 public:
  explicit Viscosity(World& world);

  void configure(const Scene& scene);
  /// `wanted`, or less if the viscosity calls for it.
  double largest_step(double wanted, double least) const;
  /// Plans a step, and gives the uniform kinematic viscosity that the force pass is to apply.
  double plan(double dt, double least);
  /// After the other forces, for all that the force pass has not done.
  void apply(In<Record> old_velocities);
  /// Of the last step's implicit solve; 0 if there was none.
  int iterations() const;

 private:
  World& world_;
  double kinematic_ = 0;
};

}  // namespace slosh
