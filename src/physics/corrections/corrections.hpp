#pragma once

#include "physics/substances.hpp"

namespace slosh {

/// The optional density filters, gradient correction and artificial pressure.
class Corrections {
 public:
  explicit Corrections(World& world);

  void configure(const Scene& scene);
  /// With the forces.
  void apply();

 private:
  World& world_;
};

}  // namespace slosh
