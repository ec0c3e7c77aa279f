#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <vector>

#include "compute/executor.hpp"
#include "simulation/backend.hpp"

namespace slosh::test {

/// The back end that SLOSH_TEST_BACKEND names; one CPU thread by default, as tests run side by
/// side.
BackendOptions backend();

/// "reference", "cuda" or one of the CPU's instruction sets.
BackendOptions backend_named(const std::string& name);

/// A test that runs on every executor of this build, and skips those that this machine cannot run.
class OnEveryExecutor : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override;
  BackendOptions options() const { return backend_named(GetParam()); }
  Executor& executor() const { return *executor_; }

 private:
  std::shared_ptr<Executor> executor_;
};

std::vector<std::string> executor_names();

inline std::string name_of_executor(const testing::TestParamInfo<std::string>& info) {
  return info.param;
}

}  // namespace slosh::test
