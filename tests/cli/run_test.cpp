#include <nlohmann/json.hpp>
#include <numeric>

#include "cli/command_fixture.hpp"
#include "files/csv_table.hpp"

namespace slosh::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

class RunCommand : public CommandTest {
 protected:
  nlohmann::json summary() const {
    return nlohmann::json::parse(read_text(path("out/summary.json")));
  }
  std::vector<double> diagnostic(const std::string& name) const {
    return csv_column(path("out/diagnostics.csv"), name);
  }
  std::vector<std::string> results() const { return list_names(path("out")); }

  const std::string run = "slosh run tank.toml --out out ";
};

TEST_F(RunCommand, WritesFramesAtExactTimesUntilTheScenesDuration) {
  succeed(run);
  EXPECT_THAT(results(), ElementsAre("diagnostics.csv", "summary.json"));
  EXPECT_THAT(read_text(path("out/diagnostics.csv")),
              testing::StartsWith("time,particles,kinetic_energy,potential_energy,internal_energy,"
                                  "momentum_x,momentum_y,momentum_z,max_speed,compression\n"));
  EXPECT_THAT(diagnostic("time"), ElementsAre(0, 1 / 30.0, 2 / 30.0, 0.1));
  EXPECT_THAT(diagnostic("particles"), Each(tank_particles));
  EXPECT_GT(diagnostic("momentum_x").back(), 0);
}

TEST_F(RunCommand, EndsExactlyAtATimeBetweenFrames) {
  succeed(run + "--time 0.13 --fps 20 --export csv");
  EXPECT_THAT(results(), ElementsAre("diagnostics.csv", "particles_0000.csv", "particles_0001.csv",
                                     "particles_0002.csv", "summary.json"));
  EXPECT_THAT(diagnostic("time"), ElementsAre(0, 0.05, 0.1));
  EXPECT_EQ(summary().at("simulated_s"), 0.13);
}

TEST_F(RunCommand, KeepsALastFrameThatRoundingWouldLose) {
  static_assert(21 / 89.6 > 0.234375);
  succeed(run + "--time 0.234375 --fps 89.6");
  EXPECT_EQ(diagnostic("time").size(), 22);
  EXPECT_EQ(diagnostic("time").back(), 0.234375);
}

TEST_F(RunCommand, ExportsEachParticlesMaterial) {
  succeed(run +
          "--time 0 --export csv --set fluid.1.material=oil --set "
          "'fluid.1.box={min=[0,0.2,0],max=[0.3,0.3,0.25]}'");
  EXPECT_EQ(shell("grep -c ,oil$ out/particles_0000.csv").out, "60\n");
  EXPECT_EQ(shell("grep -c ,water$ out/particles_0000.csv").out, "120\n");
  EXPECT_EQ(summary().at("materials"), nlohmann::json({"water", "oil"}));
  EXPECT_EQ(summary().at("tension_model"), nullptr);
  EXPECT_EQ(summary().at("heat"), false);
}

TEST_F(RunCommand, HasColumnsForHeatAndDyeBeforeTheirTapOpens) {
  folder.write("tap.toml", read_text(path("tank.toml")) + R"([[emitter]]
at = [0.5, 0.4, 0.125]
radius = 0.05
speed = 2
start = 0.05
temperature = "80 C"
dye = 1
)");
  succeed("slosh run tap.toml --out out --fps 10 --export csv");
  const auto column = [&](int frame, const std::string& name) {
    return csv_column(path("out/particles_000" + std::to_string(frame) + ".csv"), name);
  };
  EXPECT_THAT(column(0, "temperature"), Each(testing::DoubleNear(293.15, 0.01)));
  EXPECT_THAT(column(0, "dye"), Each(0));
  EXPECT_NEAR(column(1, "temperature").back(), 353.15, 1);
  EXPECT_NEAR(column(1, "dye").back(), 1, 0.01);
  EXPECT_THAT(column(1, "frozen"), Each(0));
  EXPECT_EQ(summary().at("heat"), true);
  EXPECT_EQ(summary().at("dye"), true);
}

TEST_F(RunCommand, SummarisesTheRun) {
  succeed(
      "slosh run --set solver.method=iisph tank.toml --set name=Small --out out --backend "
      "reference");
  const nlohmann::json json = summary();
  EXPECT_EQ(json.at("scene"), "Small");
  EXPECT_EQ(json.at("method"), "iisph");
  EXPECT_EQ(json.at("backend"), "reference");
  EXPECT_EQ(json.at("particles"), tank_particles);
  EXPECT_EQ(json.at("frames"), 4);
  EXPECT_EQ(json.at("overlaps_removed"), 0);
  EXPECT_EQ(json.at("stopped_early"), nullptr);
  EXPECT_NE(json.at("device"), "");
  EXPECT_LT(json.at("mean_compression"), 0.002);
  for (const char* key : {"steps", "wall_s", "mean_iterations", "mean_neighbours",
                          "peak_memory_bytes", "numerical_viscosity"}) {
    EXPECT_GT(json.at(key).get<double>(), 0) << key;
  }
  EXPECT_GT(json.at("stage_s").at("pressure").get<double>(), 0);
}

TEST_F(RunCommand, ExportsParticlesThatAgreeWithTheDiagnostics) {
  succeed(run + "--export CSV");
  const auto column = [&](const char* name) {
    return csv_column(path("out/particles_0003.csv"), name);
  };
  std::vector<double> ids(tank_particles);
  std::iota(ids.begin(), ids.end(), 0);
  EXPECT_EQ(column("id"), ids);
  const double mass = 1000 * 0.05 * 0.05 * 0.05;
  const std::vector<double> vy = column("vy");
  const std::vector<double> y = column("y");
  EXPECT_NEAR(mass * std::reduce(vy.begin(), vy.end()), diagnostic("momentum_y").back(), 1e-3);
  EXPECT_NEAR(mass * 9.81 * std::reduce(y.begin(), y.end()), diagnostic("potential_energy").back(),
              1e-3);
}

TEST_F(RunCommand, GivesTheSameBytesForAnyThreadCountLocaleAndPath) {
  const std::string options =
      " --backend cpu --export csv --set spacing=0.02 --time 0.04 --threads ";
  succeed("slosh run tank.toml --out one" + options + "1");
  succeed("cp tank.toml 'été 1.toml' && LC_ALL=de_DE.UTF-8 slosh run 'été 1.toml' --out 'a b/ü'" +
          options + "3");
  succeed(
      "cmp one/particles_0001.csv 'a b/ü/particles_0001.csv' && cmp one/diagnostics.csv 'a "
      "b/ü/diagnostics.csv'");
}

TEST_F(RunCommand, TakesABuiltInSceneWhateverFoldersThereAre) {
  succeed("mkdir dam-break-2d && slosh run dam-break-2d --out out --time 0");
  EXPECT_EQ(summary().at("dimensions"), 2);
  EXPECT_EQ(summary().at("steps"), 0);
  EXPECT_THAT(diagnostic("time"), ElementsAre(0));
}

TEST_F(RunCommand, KeepsEarlierResultsUnlessAGoodRunOverwritesThem) {
  succeed(run + "--export csv && echo mine >out/notes.txt && cp -r out copy");
  expect_exit(run, 2, "--overwrite");
  expect_exit(run + "--overwrite --set spacing=0", 2, "spacing");
  expect_exit(run + "--overwrite --backend cpu --instruction-set mmx", 2, "mmx");
  succeed("diff -r out copy");

  succeed(run + "--overwrite --export csv --time 0");
  EXPECT_THAT(results(),
              ElementsAre("diagnostics.csv", "notes.txt", "particles_0000.csv", "summary.json"));
  EXPECT_EQ(summary().at("frames"), 1);
}

TEST_F(RunCommand, KeepsTheResultsSoFarWhenInterrupted) {
  for (const char* signal : {"INT", "TERM"}) {
    expect_exit("rm -rf out; " + run + "--time 1000 --export csv & " +
                    "while kill -0 $! && ! [ -f out/particles_0002.csv ]; do sleep 0.02; done; " +
                    "kill -" + signal + " $!; wait $!",
                1, "interrupted");
    EXPECT_EQ(summary().at("stopped_early"), "interrupted");
    EXPECT_EQ(summary().at("frames"), diagnostic("time").size());
    EXPECT_GE(summary().at("simulated_s"), diagnostic("time").back());
    EXPECT_EQ(csv_column(path("out/last_state.csv"), "x").size(), tank_particles);
  }
}

TEST_F(RunCommand, AFailedWriteIsAnErrorAndLeavesOnlyWholeFilesAndRows) {
  const std::string small_disk = "trap '' XFSZ; ulimit -f 2; ";
  expect_exit(small_disk + run + "--export csv", 1, "cannot write out/particles_0000.csv");
  EXPECT_THAT(results(), ElementsAre("diagnostics.csv"));

  expect_exit(small_disk + run + "--overwrite --time 1", 1, "cannot write out/diagnostics.csv");
  EXPECT_THAT(read_text(path("out/diagnostics.csv")), testing::EndsWith("\n"));
  EXPECT_GT(diagnostic("compression").size(), 1);
}

TEST_F(RunCommand, ShowsProgressOnlyOnATerminal) {
  EXPECT_THAT(shell("script -qec '" + run + "' /dev/null").out, HasSubstr("%  0 of 0.1 s"));
  EXPECT_THAT(shell(run + "--overwrite").errors, testing::Not(HasSubstr("\r")));
}

}  // namespace
}  // namespace slosh::test
