#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "compute/scalar_math.hpp"
#include "compute/span.hpp"
#include "compute/vector.hpp"

// A pass is a plain struct of spans and constants, with one of these call operators:
//
//   template <Lanes At> void operator()(At at) const       a slice of items at a time
//   template <Lanes At> Sums<Real<At>> operator()(At at)   the same, reduced; then finish(total)
//   void operator()(std::uint32_t item) const              one item, for table-driven work
//
// It writes only its own items, or through atomics.hpp. On a CPU, the lanes past the last item
// compute junk into the buffers' padding, and reductions leave them out.

namespace slosh {

/// The items that a pass is working on, and its way to their data.
template <class At>
concept Lanes = requires {
  At::slice_width;
};

template <Lanes At>
using Real = typename At::Real;
template <Lanes At>
using Int = typename At::Int;
template <Lanes At>
using Mask = typename At::Mask;
template <Lanes At>
using Vec = Vector<Real<At>, At::dimensions>;

/// Every executor's slice width divides this, and buffers are padded by as much.
inline constexpr std::uint32_t widest_slice = 32;

/// An index as neighbour lists hold it: doubled, because x86 scales an address by 8 at most and
/// records are 16 bytes.
SLOSH_FN constexpr std::uint32_t to_entry(std::uint32_t index) { return 2 * index; }
SLOSH_FN constexpr std::uint32_t from_entry(std::uint32_t entry) { return entry / 2; }

inline constexpr float no_maximum = std::numeric_limits<float>::lowest();

/// What a reducing pass returns for its items.
template <class T, int SumCount, int MaxCount = 0>
struct Tally {
  std::array<T, SumCount> sums;
  std::array<T, MaxCount> maxima;

  SLOSH_FN static Tally neutral() {
    Tally tally;
    SLOSH_UNROLL
    for (int k = 0; k < SumCount; ++k) tally.sums[k] = 0.0F;
    SLOSH_UNROLL
    for (int k = 0; k < MaxCount; ++k) tally.maxima[k] = no_maximum;
    return tally;
  }

  template <class OnSum, class OnMaximum>
  SLOSH_FN auto map(const OnSum& on_sum, const OnMaximum& on_maximum) const {
    Tally<std::invoke_result_t<OnSum, T>, SumCount, MaxCount> mapped;
    SLOSH_UNROLL
    for (int k = 0; k < SumCount; ++k) mapped.sums[k] = on_sum(sums[k]);
    SLOSH_UNROLL
    for (int k = 0; k < MaxCount; ++k) mapped.maxima[k] = on_maximum(maxima[k]);
    return mapped;
  }

  template <class Other>
  SLOSH_FN void add(const Tally<Other, SumCount, MaxCount>& other) {
    SLOSH_UNROLL
    for (int k = 0; k < SumCount; ++k) sums[k] += other.sums[k];
    SLOSH_UNROLL
    for (int k = 0; k < MaxCount; ++k) {
      if constexpr (std::is_same_v<T, double>) {
        maxima[k] = other.maxima[k] > maxima[k] ? other.maxima[k] : maxima[k];
      } else {
        maxima[k] = max(other.maxima[k], maxima[k]);
      }
    }
  }
};

template <class Pass>
concept Reducing = requires {
  typename Pass::template Sums<double>;
};

template <class Pass>
concept ItemWise = requires(const Pass& pass, std::uint32_t item) {
  pass(item);
};

/// Reductions add floats within a chunk of this many items and doubles across chunks, in a fixed
/// order, so their results do not depend on the number of threads.
inline constexpr std::uint32_t chunk_size = 256;

SLOSH_FN constexpr std::uint32_t divide_up(std::uint32_t count, std::uint32_t group) {
  return (count + group - 1) / group;
}

template <class... Passes>
struct PassList {};

template <class... First, class... Second>
constexpr PassList<First..., Second...> operator+(PassList<First...>, PassList<Second...>) {
  return {};
}

}  // namespace slosh
