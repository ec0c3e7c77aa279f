#pragma once

#include <cstdint>

#include "physics/surface/field_passes.hpp"
#include "physics/world.hpp"

namespace slosh {

/// Makes the field whose level set is the surface of a world's fluid.
class FieldBuilder {
 public:
  /// No surface is farther than this from the box around the particles, in spacings.
  static constexpr float margin = 2;

  explicit FieldBuilder(Executor& executor);

  /// The field is valid until the next call. `smoothing` is in spacings, and `grid` is not empty.
  /// Throws std::bad_alloc or std::length_error if the field is too large. If `sieve` has
  /// the particles' tints, those with no opacity are left out.
  SparseField build(const World& world, const NodeGrid& grid, double smoothing,
                    In<std::uint32_t> sieve = {});

 private:
  /// Returns about how many blocks hold fluid.
  double shape_kernels(const World& world, const NodeGrid& grid, double smoothing,
                       In<std::uint32_t> sieve);
  BlockTable mark_blocks(const World& world, const NodeGrid& grid, double expected);

  Executor& executor_;
  Buffer<Record> seen_;
  Buffer<Record> squares_;
  Buffer<Record> products_;
  Buffer<Record> outlooks_;
  Buffer<float> loose_particles_;
  Buffer<std::uint32_t> count_;
  Buffer<std::uint64_t> slots_;
  Buffer<std::uint32_t> places_;
  Buffer<std::uint32_t> surface_slots_;
  Buffer<Record> row_offsets_;
  Buffer<Record> rows_;
};

}  // namespace slosh
