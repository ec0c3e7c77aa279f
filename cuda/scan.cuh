#pragma once

#include <cstddef>
#include <cstdint>

#include "cuda/runtime.cuh"

namespace slosh {

/// CUB's exclusive sum, in place. With no scratch, it only sets how many bytes of it are needed.
void exclusive_sum(void* scratch, std::size_t& scratch_bytes, std::uint32_t* values, int count,
                   cudaStream_t stream);

}  // namespace slosh
