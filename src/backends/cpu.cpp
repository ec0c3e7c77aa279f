// The CPU back end. It is built once for each instruction set.

#include "compute/cpu/cpu_executor.hpp"
#include "physics/all_passes.hpp"
#include "physics/neighbours/simd_search_passes.hpp"

// With one compiler flag missing, Highway would silently take an older instruction set.
static_assert(HWY_TARGET == SLOSH_HWY_TARGET);

namespace slosh {

Executor* slosh_make_executor(const ExecutorOptions* options) {
  return new CpuExecutor(*options, all_passes + simd_search_passes);
}

}  // namespace slosh
