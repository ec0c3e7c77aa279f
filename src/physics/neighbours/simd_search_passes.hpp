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

/// Collects one slice's lists. The distance tests leave bit masks, which are turned into entries in
/// batches, so that no test waits for the length of a list.
template <Lanes At>
class SliceSearch {
 public:
  static constexpr std::uint32_t width = At::slice_width;
  template <class T>
  using PerLane = std::array<T, width>;

  /// `lists` has room for `stride` entries per lane.
  SLOSH_FN SliceSearch(const std::array<In<float>, 3>& coordinates, Real<At> radius,
                       std::uint32_t* lists, std::uint32_t stride)
      : coordinates_(coordinates), lists_(lists), stride_(stride) {
    square(radius).store(radii_squared_.data());
  }

  /// Every lane takes the same number of turns, which keeps the branches predictable.
  SLOSH_FN void test(const Vec<At>& centre, Int<At> begin, Int<At> end) {
    const std::uint32_t longest = largest(end - begin);
    room_needed_ += longest;
    if (room_needed_ > stride_) return;
    std::array<PerLane<float>, At::dimensions> centres;
    SLOSH_UNROLL
    for (int axis = 0; axis < At::dimensions; ++axis) centre[axis].store(centres[axis].data());

    for (std::uint32_t tested = 0; tested < longest; tested += width) {
      if (turn_count_ == turns_.size()) flush();
      Turn& turn = turns_[turn_count_++];
      const Int<At> first = min(begin + tested, end);
      const PerLane<std::uint32_t> firsts = first.lanes();
      turn.first_entries = (first + first).lanes();
      const PerLane<std::uint32_t> counts = min(end - first, width).lanes();
      SLOSH_UNROLL
      for (std::uint32_t lane = 0; lane < width; ++lane) {
        const Vec<At> offset = Vec<At>::each([&](int axis) SLOSH_INLINE {
          return centres[axis][lane] - Real<At>::load(&coordinates_[axis][firsts[lane]]);
        });
        turn.hits[lane] =
            to_bits(length_squared(offset) < radii_squared_[lane]) & ((1U << counts[lane]) - 1);
      }
    }
  }

  /// Gives the lists' lengths.
  SLOSH_FN const PerLane<std::uint32_t>& flush() {
    for (std::uint32_t lane = 0; lane < width; ++lane) {
      std::uint32_t* const list = lists_ + std::uint64_t{lane} * stride_;
      std::uint32_t length = lengths_[lane];
      for (std::uint32_t k = 0, count = turn_count_; k < count; ++k) {
        length +=
            At::append_entries(turns_[k].hits[lane], turns_[k].first_entries[lane], list + length);
      }
      lengths_[lane] = length;
    }
    turn_count_ = 0;
    return lengths_;
  }

  /// The lists are incomplete if this is more than their stride.
  SLOSH_FN std::uint32_t room_needed() const { return room_needed_; }

 private:
  struct Turn {
    PerLane<std::uint32_t> first_entries;
    PerLane<std::uint32_t> hits;
  };

  std::array<In<float>, 3> coordinates_;
  std::uint32_t* lists_;
  std::uint32_t stride_;
  std::uint32_t room_needed_ = width;
  std::uint32_t turn_count_ = 0;
  PerLane<float> radii_squared_;
  PerLane<std::uint32_t> lengths_{};
  std::array<Turn, 40> turns_;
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
    std::uint32_t* const own = &found[std::uint64_t{at.worker()} * At::slice_width * found_stride];
    const Real<At> radius = queries.radius_at(at);
    SliceSearch<At> search(coordinates, radius, own, found_stride);
    points.for_each_run(at, at.load(queries.positions).xyz, radius,
                        [&](const Vec<At>& centre, Int<At> begin, Int<At> end)
                            SLOSH_INLINE { search.test(centre, begin, end); });
    if (search.room_needed() > found_stride)
      atomic_max(lists.demand->candidates, search.room_needed());

    const auto& lengths = search.flush();
    const SliceLists slice = place(at.worker(), std::ranges::max(lengths), At::slice_width);
    lists.slices[at.slice()] = slice;
    if (slice.rows == 0) return;
    At::interleave(own, found_stride, lengths.data(), lists.padding, slice.rows,
                   &lists.entries[slice.offset]);
  }

 private:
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
