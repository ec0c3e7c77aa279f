#include "compute/reference/reference_executor.hpp"
#include "physics/all_passes.hpp"

namespace slosh {

Executor* slosh_make_executor(const ExecutorOptions* options) {
  return new ReferenceExecutor(*options, all_passes + thread_search_passes);
}

}  // namespace slosh
