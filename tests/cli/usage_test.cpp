#include "cli/command_fixture.hpp"
#include "core/version.hpp"
#include "scene/built_in.hpp"
#include "scene/choices.hpp"
#include "scene/key_reference.hpp"

namespace slosh::test {
namespace {

using testing::HasSubstr;
using Usage = CommandTest;

TEST_F(Usage, VersionAndHelp) {
  EXPECT_EQ(shell("slosh --version").out, "slosh " + std::string(version()) + "\n");
  const Finished help = shell("slosh run --help");
  EXPECT_EQ(help.status, 0);
  EXPECT_THAT(help.out, HasSubstr("--overwrite"));
}

TEST_F(Usage, InfoListsWhatThereIsToChooseFrom) {
  const Finished info = shell("slosh info");
  EXPECT_EQ(info.status, 0);
  const auto expect_listed = [&](const auto& entries) {
    for (const auto& entry : entries)
      EXPECT_THAT(info.out, HasSubstr("\n  " + std::string(entry.name) + " "));
  };
  expect_listed(solver_methods);
  expect_listed(kernel_catalogue);
  expect_listed(tension_models);
  expect_listed(viscosity_solvers);
  expect_listed(density_filters);
  expect_listed(built_in_scenes());
  EXPECT_THAT(info.out, testing::ContainsRegex("\n  wax +780 kg/m³[^\n]* melts at 330.15 K"));
  EXPECT_THAT(info.out, HasSubstr("\n  cpu "));
  EXPECT_EQ(shell("slosh info --keys").out, key_reference());
  expect_exit("slosh info >/dev/full", 1, "cannot write");
}

TEST_F(Usage, AnUnusableGpuGetsAReasonOnce) {
  const std::string slosh = "CUDA_VISIBLE_DEVICES= slosh ";
  EXPECT_THAT(shell(slosh + "info").out, testing::ContainsRegex("cuda +not usable: [^\n]{20}"));
  const Finished automatic = shell(slosh + "run tank.toml --out auto");
  EXPECT_EQ(automatic.status, 0);
  EXPECT_THAT(
      automatic.errors,
      testing::MatchesRegex(
          "Not using CUDA: [^\n]{20,}\ntank: 180 particles on cpu [^\n]+\nSimulated [^\n]+\n"));
  EXPECT_THAT(shell(slosh + "run tank.toml --out cpu --backend cpu").errors,
              testing::Not(HasSubstr("CUDA")));
  expect_exit(slosh + "run tank.toml --out cuda --backend cuda", 2, "CUDA");
  EXPECT_FALSE(exists(path("cuda")));
}

TEST_F(Usage, BadOptionsAreRefusedBeforeAnythingIsWritten) {
  const std::pair<std::string, std::string> cases[] = {
      {"--time -1", "--time"},
      {"--time nan", "--time"},
      {"--fps 0", "--fps"},
      {"--fps inf", "--fps"},
      {"--threads 0", "--threads"},
      {"--threads 1.5", "--threads"},
      {"--backend opencl", "--backend"},
      {"--backend cpu --instruction-set mmx", "mmx"},
      {"--export csv,vtu", "this version of Slosh does not have"},
      {"--export cvs", "csv"},
      {"--set spacing=-1", "--set spacing=-1: spacing: "},
      {"--frames 3", "--frames"},
      {"other.toml", "other.toml"},
  };
  for (const auto& [options, message] : cases)
    expect_exit("slosh run tank.toml --out out " + options, 2, message);
  EXPECT_FALSE(exists(path("out")));
}

TEST_F(Usage, BadCommandsAreRefused) {
  expect_exit("slosh run tank.toml", 2, "--out is required");
  expect_exit("slosh run tank.toml --out ''", 2, "--out");
  expect_exit("slosh run tank.toml --out tank.toml", 2, "Not a directory");
  expect_exit("slosh run absent.toml --out out", 2, "absent.toml");
  expect_exit("slosh drop run tank.toml --out out", 2, "for the window");
  expect_exit("slosh --screenshot a.png", 2, "--frames");
  expect_exit("slosh dambreak", 2, "Did you mean \"dam-break\"?");
}

TEST_F(Usage, ABadSceneIsRefusedWithItsLine) {
  folder.write("bad.toml", read_text(path("tank.toml")) + "velocty = [1, 0, 0]\n");
  const std::string message =
      "slosh: bad.toml:8: fluid[0].velocty: unknown key. Did you mean \"velocity\"?";
  expect_exit("slosh run bad.toml --out out", 2, message);
  expect_exit("slosh bad.toml", 2, message);
}

TEST_F(Usage, ASceneThatDoesNotFitInMemoryIsRefusedWithItsLine) {
  folder.write(
      "huge.toml",
      "# 998 million particles\nspacing = 0.001\n[domain]\nmin = [0, 0, 0]\nmax = [1, 1, 1]\n"
      "[[fluid]]\nbox = { min = [0, 0, 0], max = [1, 0.998, 1] }\n");
  const Finished finished =
      shell("ulimit -v 8000000; slosh run huge.toml --out out --backend cpu --time 0");
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.errors,
              testing::AllOf(HasSubstr("huge.toml:2: spacing: "), HasSubstr("memory")));
}

}  // namespace
}  // namespace slosh::test
