#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "physics/neighbours/search_passes.hpp"

// The CPU's list builder. Here the lanes are candidates: each query is tested against a register of
// consecutive points at a time, and the slice's lists are then transposed into rows.

namespace slosh {

struct SplitCoordinates {
  In<Record> positions;
  std::array<Out<float>, 3> coordinates;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    const Vec<At> x = at.load(positions).xyz;
    SLOSH_UNROLL
    for (int axis = 0; axis < At::dimensions; ++axis) at.store(coordinates[axis], x[axis]);
  }
};

/// The part of the entries that one thread is filling.
struct alignas(64) WorkerBlock {
  static constexpr std::uint64_t least_entries = 8192;
  std::uint64_t next = 0;
  std::uint64_t end = 0;
};

struct SearchWithSimd {
  SortedPoints points;
  std::array<In<float>, 3> coordinates;
  Queries queries;
  ListStorage lists;
  Out<WorkerBlock> blocks;
  Out<std::uint32_t> found;  // a list for each lane of each worker
  std::uint32_t found_stride = 0;

  template <Lanes At>
  SLOSH_FN void operator()(At at) const {
    constexpr std::uint32_t width = At::slice_width;
    std::uint32_t* const own = &found[std::uint64_t{at.worker()} * width * found_stride];
    std::array<std::uint32_t, width> lengths{};
    std::uint32_t room = width;  // that each lane's list may need

    const Real<At> radius = queries.radius_at(at);
    points.for_each_run(
        at, at.load(queries.positions).xyz, radius,
        [&](const Vec<At>& centre, Int<At> begin, Int<At> end) SLOSH_INLINE {
          const std::uint32_t longest = largest(end - begin);
          room += longest;
          if (room > found_stride) return;
          test_runs<At>({centre, radius * radius}, begin, end, longest, own, lengths);
        });
    if (room > found_stride) atomic_max(lists.demand->candidates, room);

    const SliceLists slice = place(at.worker(), std::ranges::max(lengths), width);
    lists.slices[at.slice()] = slice;
    if (slice.rows == 0) return;
    At::interleave(own, found_stride, lengths.data(), lists.padding, slice.rows,
                   &lists.entries[slice.offset]);
  }

 private:
  /// Every lane takes the same number of turns, which keeps the branches predictable.
  template <Lanes At>
  SLOSH_FN void test_runs(const typename At::Pack& balls, Int<At> begin, Int<At> end,
                          std::uint32_t longest, std::uint32_t* own,
                          std::array<std::uint32_t, At::slice_width>& lengths) const {
    constexpr std::uint32_t width = At::slice_width;
    std::array<std::array<float, width>, At::dimensions> centres;
    std::array<float, width> radii_squared;
    for (int axis = 0; axis < At::dimensions; ++axis) balls.xyz[axis].store(centres[axis].data());
    balls.w.store(radii_squared.data());

    for (std::uint32_t tested = 0; tested < longest; tested += width) {
      const Int<At> first = min(begin + tested, end);
      const auto firsts = first.lanes();
      const auto first_entries = (first + first).lanes();
      const auto remaining = (end - first).lanes();
      for (std::uint32_t lane = 0; lane < width; ++lane) {
        const Vec<At> offset = Vec<At>::each([&](int axis) SLOSH_INLINE {
          return centres[axis][lane] - Real<At>::load(&coordinates[axis][firsts[lane]]);
        });
        const Mask<At> near = length_squared(offset) < radii_squared[lane] &&
                              Int<At>::counting_from(0) < remaining[lane];
        lengths[lane] += append_entries(near, first_entries[lane],
                                        own + std::uint64_t{lane} * found_stride + lengths[lane]);
      }
    }
  }

  SLOSH_FN SliceLists place(std::uint32_t worker, std::uint32_t rows, std::uint32_t width) const {
    WorkerBlock& block = blocks[worker];
    const std::uint64_t size = std::uint64_t{rows} * width;
    if (block.next + size > block.end) {
      const std::uint64_t taken = std::max(WorkerBlock::least_entries, 8 * size);
      block.next = atomic_add(lists.demand->entries, taken);
      block.end = block.next + taken;
    }
    block.next += size;
    return lists.fitted(block.next - size, rows, width);
  }
};

inline constexpr PassList<SplitCoordinates, SearchWithSimd> simd_search_passes;

}  // namespace slosh
