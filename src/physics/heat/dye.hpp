#pragma once

#include <optional>

#include "physics/substances.hpp"

namespace slosh {

struct Handle;

/// A colouring that the fluid carries, and that diffuses.
class Dye {
 public:
  explicit Dye(World& world);

  void configure(const Scene& scene);
  /// From now on particles carry dye. Refresh the world afterwards.
  void switch_on();
  /// Readies new particles, whose kind is already set.
  void give(std::uint32_t first, std::uint32_t count, const Birth& birth);
  double largest_step() const;
  /// At the start of a step.
  void diffuse();
  /// The mouse tool, once switched on.
  void stain(const Handle& handle);
  /// From 0 to 1. It is empty if there is no dye.
  In<float> amounts() const;

 private:
  World& world_;
  double diffusivity_ = 0;  // square spacings per second
  std::optional<Field<float>> amounts_;
  Buffer<Record> packed_;
};

}  // namespace slosh
