#include "support/backends.hpp"

#include <cstdlib>

#include "core/errors.hpp"
#include "simulation/executors.hpp"

namespace slosh::test {
namespace {

std::string chosen_name() {
  const char* name = std::getenv("SLOSH_TEST_BACKEND");
  return name != nullptr ? name : "cpu";
}

}  // namespace

BackendOptions backend() { return backend_named(chosen_name()); }

BackendOptions backend_named(const std::string& name) {
  if (name == "cuda") return {.backend = Backend::cuda};
  if (name == "reference") return {.backend = Backend::reference};
  return {.backend = Backend::cpu, .threads = 1, .instruction_set = name == "cpu" ? "" : name};
}

std::vector<std::string> executor_names() {
  std::vector<std::string> names = cpu_instruction_sets();
  names.insert(names.end(), {"reference", "cuda"});
  return names;
}

void OnEveryExecutor::SetUp() {
  try {
    executor_ = open_backend(options()).executor;
  } catch (const InputError& error) {
    if (GetParam() == chosen_name()) throw;
    GTEST_SKIP() << error.what();
  }
}

}  // namespace slosh::test
