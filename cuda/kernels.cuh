#pragma once

#include <cub/block/block_reduce.cuh>

#include "compute/executor.hpp"
#include "compute/scalar_lanes.hpp"

// The only kernels in Slosh. A thread runs a pass on one item, as the reference executor does.
// `__grid_constant__` lets a pass read its members in place rather than from a copy on the stack.

namespace slosh {

/// Allows 85 registers a thread. With no such bound, ptxas spills to fit in more blocks.
inline constexpr int least_resident_blocks = 3;

template <int Dimensions, class Pass>
__global__ void __launch_bounds__(chunk_size, least_resident_blocks)
    for_each_kernel(const __grid_constant__ Pass pass, Range range) {
  const std::uint32_t item = blockIdx.x * chunk_size + threadIdx.x;
  if (item < range.size()) run_item<Dimensions>(pass, item);
}

struct AddTallies {
  template <class Sums>
  __device__ Sums operator()(Sums a, const Sums& b) const {
    a.add(b);
    return a;
  }
};

/// The result is valid in thread 0.
template <class Sums>
__device__ __forceinline__ Sums add_over_block(const Sums& own) {
  using Reduce = cub::BlockReduce<Sums, chunk_size>;
  __shared__ typename Reduce::TempStorage storage;
  return Reduce(storage).Reduce(own, AddTallies());
}

template <int Dimensions, class Pass, class Partial>
__global__ void __launch_bounds__(chunk_size, least_resident_blocks)
    reduce_kernel(const __grid_constant__ Pass pass, Range range, Partial* partials) {
  const std::uint32_t item = blockIdx.x * chunk_size + threadIdx.x;
  Partial own = Partial::neutral();
  if (item < range.size()) own = run_item<Dimensions>(pass, item);
  const Partial total = add_over_block(own);
  if (threadIdx.x == 0) partials[blockIdx.x] = total;
}

template <class Pass, class Partial>
__global__ void __launch_bounds__(chunk_size, least_resident_blocks)
    finish_kernel(const __grid_constant__ Pass pass, const Partial* partials, std::uint32_t count) {
  auto own = Pass::template Sums<double>::neutral();
  for (std::uint32_t k = threadIdx.x; k < count; k += chunk_size) own.add(partials[k]);
  const auto total = add_over_block(own);
  if (threadIdx.x == 0) pass.finish(total);
}

}  // namespace slosh
