#include <gmock/gmock.h>

#include "scene/sample_scenes.hpp"

namespace slosh::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

Scene with(const std::string& assignment) { return load_text(tank, {assignment}); }

TEST(Overrides, SetNumbersAndChoicesWithoutQuotes) {
  const Scene scene = load_text(
      tank, {"solver.method=IISPH", "spacing=0.2", " spacing = .05 ", "solver.iterations=4"});
  EXPECT_EQ(scene.solver.method, SolverMethod::iisph);
  EXPECT_EQ(scene.spacing, 0.05);
  EXPECT_EQ(scene.solver.iterations, 4);
}

TEST(Overrides, SetTheViewAndTheSurface) {
  const Scene scene = load_text(tank, {"view.mode=Ray_Cast", "view.clip=true", "view.plane=Y",
                                       "view.slice=True", "view.arrows=true", "view.arrows=FALSE",
                                       "view.colour_min=-2", "view.width=641", "surface.cell=.25"});
  EXPECT_EQ(scene.view, (ViewSettings{.mode = ViewMode::ray_cast,
                                      .colour_min = -2,
                                      .plane = Axis::y,
                                      .clip = true,
                                      .slice = true,
                                      .width = 641}));
  EXPECT_EQ(scene.surface, SurfaceSettings{.cell = 0.25});
}

TEST(Overrides, SetWholeVectors) {
  for (const char* assignment : {"gravity=[0.5, -2, 3]", "gravity=.5,-2,3", "gravity=[.5,-2,3]"}) {
    EXPECT_EQ(with(assignment).gravity, glm::dvec3(0.5, -2, 3)) << assignment;
  }
  EXPECT_EQ(load_text(tank, {"camera.position=1,2,3", "camera.target=0,0,0"}).camera->position,
            glm::dvec3(1, 2, 3));
}

TEST(Overrides, SetOneComponentAndKeepTheOthers) {
  EXPECT_EQ(with("domain.max[0]=5").domain.bounds.max, glm::dvec3(5, 1, 1));
  EXPECT_EQ(with("gravity.x=2").gravity, glm::dvec3(2, -9.81, 0));
  EXPECT_EQ(with("fluid.0.velocity[2]=3").fluids[0].velocity, glm::dvec3(0, 0, 3));
  EXPECT_EQ(load_text(flat_tank, {"gravity[0]=2"}).gravity, glm::dvec3(2, -9.81, 0));
}

TEST(Overrides, SetPeriodicAxesInAnyQuoting) {
  for (const char* axes : {R"(["x","z"])", "[x,z]", "x, z"}) {
    EXPECT_EQ(with(std::string("domain.periodic=") + axes).domain.periodic,
              (std::array{true, false, true}))
        << axes;
  }
  EXPECT_EQ(with("domain.periodic=x").domain.periodic, (std::array{true, false, false}));
  EXPECT_EQ(load_text(tank, {"domain.periodic=x", "domain.periodic="}), load_text(tank));
}

TEST(Overrides, AddMaterialsAndFluids) {
  const Scene scene =
      load_text(tank, {"fluid[1].sphere={center=[1.5,0.5,0.5],radius=0.2}",
                       "materials.water.viscosity=2", "materials.\"sea water\".density=1025"});
  ASSERT_EQ(scene.fluids.size(), 2);
  EXPECT_EQ(scene.fluids[1].shape, Shape(Sphere{{1.5, 0.5, 0.5}, 0.2}));
  Material thick_water = built_in_materials().at("water");
  thick_water.viscosity = 2;
  EXPECT_EQ(scene.material(), thick_water);
  EXPECT_EQ(scene.materials.at("sea water").density, 1025);
}

TEST(Overrides, KeepTextAsText) {
  for (const std::string name :
       {"2024", "true", "True", "a, b", "[x]", "x=1", "it's \"wet\"", "1\nspacing = 5", "1 # 2"}) {
    EXPECT_EQ(with("name=" + name).name, name);
  }
  EXPECT_EQ(with("name=\"quoted\"").name, "quoted");
}

TEST(Overrides, AreNamedWhenTheyAreAtFault) {
  const std::pair<std::string, std::string> cases[] = {
      {"spacing", "KEY=VALUE"},
      {"=1", "not a key"},
      {"solver..method=pbf", "not a key"},
      {"gravity[-1]=1", "not a key"},
      {"gravity[1=1", "not a key"},
      {"spacing=", "Write a number"},
      {"spacing=1cm", "Write a number"},
      {"spacing=0,05", "Write a number"},
      {"spacing=-1", "out of range"},
      {"spacing.x=1", "as a whole"},
      {"solver.metod=iisph", "Did you mean \"method\"?"},
      {"slover.method=iisph", "Did you mean \"solver\"?"},
      {"method=iisph", "solver.method"},
      {"gravity=[0,1]", "3-D"},
      {"gravity.y=nan", "out of range"},
      {"fluid.velocity=1,0,0", "fluid[0]"},
      {"fluid[5].material=oil", "list of 1"},
      {"solid[0].density=1", "solid"},
      {"view.clip=yes", "true or false"},
      {"view.mode=raycast", "Did you mean \"ray-cast\"?"},
      {"view.color=pressure", "Did you mean \"colour\"?"},
      {"view.color_max=2", "Did you mean \"colour_max\"?"},
      {"view.width=9000", "16 to 8192 pixels"},
      {"camera.width=640", "view.width"},
  };
  for (const auto& [assignment, remedy] : cases) {
    EXPECT_THAT(refusal(tank, {"duration=1", assignment}),
                AllOf(StartsWith("--set " + assignment + ": "), HasSubstr(remedy)));
  }
}

TEST(Overrides, AreMentionedWhenTheyMayHaveSpoiltALine) {
  EXPECT_THAT(refusal(tank, {"domain.max.x=0.5"}),
              StartsWith("tank.toml:7 (with --set domain.max.x=0.5): fluid[0].box: "));
}

}  // namespace
}  // namespace slosh::test
