#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>

#include "core/errors.hpp"
#include "files/csv_table.hpp"
#include "output/csv.hpp"
#include "output/result_folder.hpp"
#include "output/summary.hpp"

namespace slosh::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

TEST(Csv, ParticlesReadBackExactlyFarFromTheOrigin) {
  std::mt19937 random(3);
  std::normal_distribution<float> normal;
  std::vector<Particle> particles;
  // Enough to fill more than one write.
  for (std::uint32_t id = 0; id < 12000; ++id) {
    const glm::vec3 v{normal(random), 1e-9F * normal(random), 1e9F * normal(random)};
    particles.push_back({id, 1000.0 + glm::dvec3(v), v, 1000 + normal(random), normal(random)});
  }
  const ScratchFolder folder;
  const std::filesystem::path path = folder.path() / "particles.csv";
  write_particles_csv(path, particles, {{"water"}});

  const auto expect_column = [&](const std::string& name, auto value_of) {
    const std::vector<double> column = csv_column(path, name);
    ASSERT_EQ(column.size(), particles.size());
    for (const Particle& p : particles) {
      ASSERT_EQ(static_cast<decltype(value_of(p))>(column[p.id]), value_of(p)) << name;
    }
  };
  expect_column("id", [](const Particle& p) { return p.id; });
  expect_column("x", [](const Particle& p) { return p.position.x; });
  expect_column("y", [](const Particle& p) { return p.position.y; });
  expect_column("vy", [](const Particle& p) { return p.velocity.y; });
  expect_column("vz", [](const Particle& p) { return p.velocity.z; });
  expect_column("density", [](const Particle& p) { return p.density; });
  expect_column("pressure", [](const Particle& p) { return p.pressure; });
}

TEST(Csv, NoParticlesGiveJustTheHeadings) {
  const ScratchFolder folder;
  write_particles_csv(folder.path() / "empty.csv", {}, {});
  EXPECT_EQ(read_text(folder.path() / "empty.csv"),
            "id,x,y,z,vx,vy,vz,density,pressure,material\n");
}

TEST(Csv, EachParticleHasItsMaterialAndTheFieldsThatTheRunCarries) {
  const ScratchFolder folder;
  const std::vector<Particle> particles{{0, {}, {}, 1, 2, 1, 300.5F, 0.25F, 1},
                                        {1, {}, {}, 1, 2, 0, 280, 0, 0.5F}};
  const auto text_with = [&](bool heat, bool dye) {
    const std::filesystem::path path =
        folder.path() / std::to_string(list_names(folder.path()).size());
    write_particles_csv(path, particles, {{"water", "=oil, light"}, heat, dye});
    return read_text(path);
  };
  EXPECT_EQ(text_with(true, true),
            "id,x,y,z,vx,vy,vz,density,pressure,material,temperature,frozen,dye\n"
            "0,0,0,0,0,0,0,1,2,\"'=oil, light\",300.5,0.25,1\n"
            "1,0,0,0,0,0,0,1,2,water,280,0,0.5\n");
  EXPECT_THAT(text_with(false, true), AllOf(HasSubstr("material,dye\n"), EndsWith("water,0.5\n")));
  EXPECT_THAT(text_with(true, false), AllOf(HasSubstr("frozen\n"), EndsWith("water,280,0\n")));
}

TEST(Csv, TextStaysText) {
  EXPECT_EQ(csv_field("crème fraîche"), "crème fraîche");
  EXPECT_EQ(csv_field("oil, \"light\"\n"), "\"oil, \"\"light\"\"\n\"");
  EXPECT_EQ(csv_field("=1+1"), "'=1+1");
  EXPECT_EQ(csv_field("@SUM(1,2)"), "\"'@SUM(1,2)\"");
}

TEST(Summary, IsValidJsonWhateverTheSceneIsCalled) {
  const ScratchFolder folder;
  write_summary(folder.path() / "summary.json", {.name = "a \"b\"\n\xFF"}, {}, {.steps = 7}, {});
  const auto summary = nlohmann::json::parse(read_text(folder.path() / "summary.json"));
  EXPECT_EQ(summary.at("scene"), "a \"b\"\n\uFFFD");
  EXPECT_EQ(summary.at("steps"), 7);
}

TEST(OutputFile, NeverReplacesAFile) {
  const ScratchFolder folder;
  const std::filesystem::path path = folder.write("taken", "mine");
  EXPECT_THROW(OutputFile{path}, std::system_error);
  EXPECT_EQ(read_text(path), "mine");
}

TEST(OutputFile, AFailedWholeFileLeavesNothing) {
  const ScratchFolder folder;
  const auto fail_halfway = [](OutputFile& file) {
    file.append("half");
    throw std::runtime_error("failed");
  };
  EXPECT_THROW(write_whole_file(folder.path() / "file", fail_halfway), std::runtime_error);
  EXPECT_THAT(list_names(folder.path()), ElementsAre());
}

TEST(ResultFolder, KnowsEachOfItsOwnFiles) {
  for (const char* name :
       {"summary.json", "diagnostics.csv", "last_state.csv", "particles_0000.csv",
        "particles_12345.csv", "particles_0003.csv.partial", "surface_0000.ply", "surface_0001.obj",
        "image_0002.png", "image_0002.png.partial", "video.mp4", "video.mp4.partial"}) {
    const ScratchFolder folder;
    folder.write(name, "earlier");
    EXPECT_THROW(ResultFolder(folder.path(), false), InputError) << name;
    const ResultFolder results(folder.path(), true);
    EXPECT_THAT(list_names(folder.path()), ElementsAre(name));
    results.prepare();
    EXPECT_THAT(list_names(folder.path()), ElementsAre());
  }
}

TEST(ResultFolder, LeavesOtherFilesAlone) {
  const ScratchFolder folder;
  for (const char* name :
       {"scene.toml", "particles_1.csv", "particles_0001.csv.bak", "particles_mean.csv",
        "my_particles_0001.csv", "old/summary.json", "a.partial", "image_0001.jpg",
        "surface_0001.png", "surface.ply", "video_0001.mp4"}) {
    folder.write(name, "mine");
  }
  const std::vector<std::string> before = list_names(folder.path());
  ResultFolder(folder.path(), false).prepare();
  ResultFolder(folder.path(), true).prepare();
  EXPECT_EQ(list_names(folder.path()), before);
}

}  // namespace
}  // namespace slosh::test
