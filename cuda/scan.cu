// CUB's device-wide algorithms are slow to compile, so they stay apart from the passes.

#include "cuda/scan.cuh"

#include <cub/device/device_scan.cuh>

namespace slosh {

void exclusive_sum(void* scratch, std::size_t& scratch_bytes, std::uint32_t* values, int count,
                   cudaStream_t stream) {
  check(cub::DeviceScan::ExclusiveSum(scratch, scratch_bytes, values, values, count, stream),
        "scan");
}

}  // namespace slosh
