#include <fmt/core.h>

#include "scene/choices.hpp"
#include "support/backends.hpp"
#include "support/scenes.hpp"
#include "validation/suite.hpp"

namespace slosh::test {
namespace {

class SurgeFront : public testing::TestWithParam<SolverCase> {
 protected:
  /// Returns the spacing.
  static double expect_to_pass(std::vector<std::string> overrides) {
    const SolverSettings& solver = GetParam().settings;
    overrides.push_back(
        fmt::format(R"(solver={{method="{}", equation_of_state="{}", density="{}"}})",
                    choice_of(solver.method).name, choice_of(solver.equation_of_state).name,
                    choice_of(solver.density).name));
    const TrialResult result =
        run_trial({&find_case("dam-break-front"), {true, overrides, backend()}});
    EXPECT_EQ(result.failure, "");
    EXPECT_FALSE(result.checks.empty());
    for (const Check& check : result.checks) {
      EXPECT_TRUE(check.passed()) << check.error << " with " << result.particles << " particles";
    }
    return result.spacing;
  }
};

INSTANTIATE_TEST_SUITE_P(All, SurgeFront, testing::ValuesIn(solver_cases()),
                         testing::PrintToStringParamName());

TEST_P(SurgeFront, FollowsTheMeasuredOneInTwoAndThreeDimensions) {
  const double depth = 5 * expect_to_pass({});
  expect_to_pass({"gravity.z=0", "domain.min.z=0", fmt::format("domain.max.z={}", depth),
                  "fluid.0.box.min.z=0", fmt::format("fluid.0.box.max.z={}", depth)});
}

}  // namespace
}  // namespace slosh::test
