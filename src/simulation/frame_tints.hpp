#pragma once

#include "physics/surface/node_grid.hpp"
#include "physics/world.hpp"
#include "simulation/executor_frame.hpp"

namespace slosh {

/// Adds to a frame what the particles' materials, dye and heat decide.
class FrameTints {
 public:
  explicit FrameTints(const World& world);

  /// After the vertices are packed.
  void weigh_vertices(ExecutorFrame& frame) const;
  void add_temperatures(ExecutorFrame& frame);
  /// Of the particles, unless the fluid is all one colour or the frame has no use for them.
  void add_tints(ExecutorFrame& frame);
  /// After `add_tints`, for a tinted frame. `domain` and `fluid` are in spacings.
  void add_tint_volume(ExecutorFrame& frame, const Extent& domain, const Extent& fluid);

  /// After `add_tints`: the particles' tints if a surface is to leave some out, or else nothing.
  In<std::uint32_t> sieve(const ExecutorFrame& frame) const;

 private:
  bool has_unseen_material() const;
  bool varies() const;

  const World& world_;
  Buffer<Record> table_;
  Buffer<float> extremes_;
};

}  // namespace slosh
