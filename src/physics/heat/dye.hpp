#pragma once

#include "physics/substances.hpp"

namespace slosh {

/// A colouring that the fluid carries, and that diffuses.
class Dye {
 public:
  explicit Dye(World& world);

  void configure(const Scene& scene);
  /// Readies new particles, whose kind is already set.
  void give(std::uint32_t first, std::uint32_t count, const Birth& birth);
  double largest_step() const;
  /// At the start of a step.
  void diffuse();
  /// From 0 to 1. It is empty if there is no dye.
  In<float> amounts() const;

 private:
  World& world_;
};

}  // namespace slosh
