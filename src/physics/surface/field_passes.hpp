#pragma once

#include <cstdint>

#include "physics/surface/kernel_shapes.hpp"
#include "physics/surface/sparse_field.hpp"

// From particles to the field whose level set is the surface.

namespace slosh {

/// Enters the blocks around each particle in the table.
struct MarkBlocks {
  /// Along each axis, the surface is within this distance of some particle's outlook.
  static constexpr float surface_reach = 0.75F;
  /// Deep fluid has a particle within this distance of any point.
  static constexpr float reach = 1.25F;

  NodeGrid grid;
  Space space;
  In<Record> outlooks;
  BlockTable blocks;
  Out<std::uint32_t> taken;

  SLOSH_FN void operator()(std::uint32_t item) const {
    const Record x = outlooks[item];
    if (x.w < 0) return;
    const bool at_surface = x.w > 0;
    // The surface around a particle can reach across periodic faces.
    const int periodic =
        (space.wraps(0) ? 1 : 0) | (space.wraps(1) ? 2 : 0) | (space.wraps(2) ? 4 : 0);
    for (int image = 0; image <= (at_surface ? periodic : 0); ++image) {
      if ((image & ~periodic) != 0) continue;
      const auto moved = [&](int axis, float own) SLOSH_INLINE {
        if ((image >> axis & 1) == 0) return own;
        return own +
               (2 * own < space.low[axis] + space.high[axis] ? 1.0F : -1.0F) * space.period[axis];
      };
      mark({{moved(0, x.x), moved(1, x.y), moved(2, x.z)}}, at_surface);
    }
  }

 private:
  struct BlockRun {
    int first;
    int last;
  };

  SLOSH_FN void mark(const Float3& x, bool at_surface) const {
    const auto [first_x, last_x] = blocks_along(0, x[0], at_surface);
    const auto [first_y, last_y] = blocks_along(1, x[1], at_surface);
    const auto [first_z, last_z] = blocks_along(2, x[2], at_surface);
    for (Index3 block{0, 0, first_z}; block.z <= last_z; ++block.z) {
      for (block.y = first_y; block.y <= last_y; ++block.y) {
        for (block.x = first_x; block.x <= last_x; ++block.x) {
          blocks.insert(block, at_surface, taken[0]);
        }
      }
    }
  }

  SLOSH_FN BlockRun blocks_along(int axis, float x, bool at_surface) const {
    const float cell = grid.cell[axis];
    const float radius = at_surface ? surface_reach + cell : max(reach - 2 * cell, 0);
    // The last block can lie all but wholly behind a wall.
    const float end = x + reach > grid.faces.high[axis] ? x + reach : x;
    const auto last = static_cast<float>((grid.last[axis] + 1) >> 2);
    const auto block_at = [&](float place) SLOSH_INLINE {
      return floor(((place - grid.first[axis]) / cell + 1.5F) / 4);
    };
    return {static_cast<int>(clamp(block_at(x - radius), 0, last + 1)),
            static_cast<int>(clamp(block_at(max(x + radius, end)), -1, last))};
  }
};

struct FlagSurfaceBlocks {
  BlockTable blocks;
  Out<std::uint32_t> flags;

  SLOSH_FN void operator()(std::uint32_t slot) const {
    flags[slot] = blocks[slot].near_surface() ? 1 : 0;
  }
};

/// Adds up the kernels at the nodes of the blocks near the surface. An item is a row of four nodes.
/// The items of a slice, or half a warp, all walk the same particles, so there are no gathers.
struct SumKernels {
  static constexpr std::uint32_t block_rows = block_nodes / 4;

  NodeGrid grid;
  BlockTable blocks;
  In<std::uint32_t> surface_slots;
  In<Record> row_offsets;  // from a block's first node
  BoxSearch search;
  In<Record> squares;
  In<Record> products;
  float radius = 0;  // of the widest kernel
  Out<Record> rows;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    constexpr std::uint32_t group = At::slice_width < block_rows ? At::slice_width : block_rows;
    const Index3 block = blocks[surface_slots[at.first() / block_rows]].block();
    const std::uint32_t first_row = at.first() % block_rows / group * group;
    Extent box{grid.position(node_of(block, 4 * first_row)),
               grid.position(node_of(block, 4 * (first_row + group) - 1))};
    if (At::dimensions == 2) box.low.component[2] = box.high.component[2] = 0;
    const Vec<At> start = Vec<At>::of(grid.position(node_of(block, 0))) +
                          At::Pack::from(at.gather(row_offsets, at.index() & (block_rows - 1))).xyz;

    Quad<Real<At>> sums{{0.0F, 0.0F, 0.0F, 0.0F}};
    search.for_each_image(
        box, radius, [&](AxisImage x, AxisImage y, AxisImage z, const auto& near) SLOSH_INLINE {
          const Real<At> image[] = {x(start[0]), y(start[1]), z(start.z())};
          const Real<At> step = x.sign * grid.cell[0];
          near([&](std::uint32_t j) SLOSH_INLINE { add<At>(j, image, step, sums); });
        });
    at.store(rows, sums);
  }

 private:
  template <Lanes At>
  SLOSH_FN void add(std::uint32_t j, const Real<At> (&start)[3], Real<At> step,
                    Quad<Real<At>>& sums) const {
    const Record& centre = search.points.positions[j];
    const Record& square = squares[j];
    const Record& product = products[j];
    // Along the row, the kernel's base is `across - dx * (square.x * dx + skew)`.
    const Real<At> dy = start[1] - centre.y;
    Real<At> skew = product.x * dy;
    Real<At> across = square.w;
    if constexpr (At::dimensions == 2) {
      across -= square.y * dy * dy;
    } else {
      const Real<At> dz = start[2] - centre.z;
      skew += product.z * dz;
      across -= dy * (square.y * dy + product.y * dz);
      across -= square.z * dz * dz;
    }
    Real<At> dx = start[0] - centre.x;
    SLOSH_UNROLL
    for (int k = 0; k < 4; ++k) {
      const Real<At> base = max(across - dx * (square.x * dx + skew), 0.0F);
      sums.part[k] += base * base * base;
      dx += step;
    }
  }
};

/// Writes each block's nodes into a dense grid of the nodes that are inside, which starts as zeros.
struct FillVolume {
  SparseField field;
  Out<std::uint16_t> volume;

  SLOSH_FN void operator()(std::uint32_t slot) const {
    if (!field.blocks[slot].exists()) return;
    const Index3 block = field.blocks[slot].block();
    const Index3 size = field.grid.last;
    for (std::uint32_t number = 0; number < block_nodes; ++number) {
      const Index3 node = node_of(block, number) + Index3{-1, -1, -1};
      if ((node.x | node.y | node.z) < 0) continue;
      if (node.x >= size.x || node.y >= size.y || node.z >= size.z) continue;
      volume[node.x + size.x * (node.y + size.y * node.z)] =
          static_cast<std::uint16_t>(65535 * min(field.value(slot, number), 1));
    }
  }
};

inline constexpr PassList<MeasureFullness, ShapeKernels, MarkBlocks, FlagSurfaceBlocks, SumKernels,
                          FillVolume>
    field_passes;

}  // namespace slosh
