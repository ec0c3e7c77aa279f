#include <gmock/gmock.h>

#include <regex>

#include "files/scratch_folder.hpp"
#include "scene/built_in.hpp"
#include "scene/key_reference.hpp"
#include "scene/sample_scenes.hpp"
#include "scene/seeding.hpp"

namespace slosh::test {
namespace {

using testing::HasSubstr;

constexpr const char* every_key = R"(name = "Every key"
spacing = 0.05
gravity = [1, -2, 3]
duration = 7
temperature = 300
dye_diffusivity = 1e-6

[domain]
min = [-1, 0, 0]
max = [3, 2, 1]
walls = "no-slip"
contact_angle = 45
temperature = 280
periodic = ["x", "z"]
bottom = { contact_angle = 135, temperature = 350 }

[solver]
method = "wcsph"
kernel = "wendland-c2"
support = 4
max_compression = 0.01
time_step = 0.0005
iterations = 3
damping = 0.02
equation_of_state = "ideal-gas"
density = "continuity"
tension_model = "akinci"
viscosity_solver = "implicit"
artificial_viscosity = 0.1
xsph = 0.2
density_filter = "mls"
gradient_correction = true
artificial_pressure = 0.3

[materials.oil]
density = 850

[materials."sea water"]
density = 1025
viscosity = 0.0012
surface_tension = 0.074
flow_index = 0.9
yield_stress = 2
conductivity = 0.59
heat_capacity = 3990
reference_temperature = 288
expansion = 0.0003
thinning = 0.02
melting_point = 271
latent_heat = 330000
colour = [0, 0.3, 0.4]
opacity = 0.5

[[fluid]]
material = "oil"
sphere = { center = [0, 1, 0.5], radius = 0.25 }
velocity = [1, 0, -1]
spin = [0, 90, 0]
temperature = 320
dye = 0.5

[[fluid]]
material = "oil"
cylinder = { from = [2, 0, 0.5], to = [2, 1, 0.5], radius = 0.3 }

[camera]
position = [1, 2, 5]
target = [1, 1, 0]

[surface]
cell = 0.75
smoothing = 2.5

[view]
mode = "screen-space"
curved = true
colour = "vorticity"
colour_min = -3
colour_max = 4
plane = "x"
plane_at = 0.25
clip = true
slice = true
arrows = true
width = 640
height = 481
)";

TEST(SceneReading, ReadsEveryKey) {
  Scene expected{.name = "Every key",
                 .spacing = 0.05,
                 .gravity = {1, -2, 3},
                 .duration = 7,
                 .temperature = 300,
                 .dye_diffusivity = 1e-6,
                 .domain = {.bounds = {{-1, 0, 0}, {3, 2, 1}},
                            .walls = WallType::no_slip,
                            .contact_angle = 45,
                            .temperature = 280,
                            .periodic = {true, false, true},
                            .bottom = {{.contact_angle = 135, .temperature = 350}}},
                 .solver = {.method = SolverMethod::wcsph,
                            .kernel = KernelType::wendland_c2,
                            .support = 4,
                            .max_compression = 0.01,
                            .time_step = 0.0005,
                            .iterations = 3,
                            .damping = 0.02,
                            .equation_of_state = EquationOfState::ideal_gas,
                            .density = DensityMethod::continuity,
                            .tension_model = TensionModel::akinci,
                            .viscosity_solver = ViscositySolver::implicit_step,
                            .artificial_viscosity = 0.1,
                            .xsph = 0.2,
                            .density_filter = DensityFilter::least_squares,
                            .gradient_correction = true,
                            .artificial_pressure = 0.3},
                 .fluids = {{"oil", Sphere{{0, 1, 0.5}, 0.25}, {1, 0, -1}, {0, 90, 0}, 320, 0.5},
                            {"oil", Cylinder{{2, 0, 0.5}, {2, 1, 0.5}, 0.3}}},
                 .camera = CameraPose{{1, 2, 5}, {1, 1, 0}},
                 .surface = {.cell = 0.75, .smoothing = 2.5},
                 .view = {.mode = ViewMode::screen_space,
                          .curved = true,
                          .colour = ColourField::vorticity,
                          .colour_min = -3,
                          .colour_max = 4,
                          .plane = Axis::x,
                          .plane_at = 0.25,
                          .clip = true,
                          .slice = true,
                          .arrows = true,
                          .width = 640,
                          .height = 481}};
  expected.materials["oil"].density = 850;
  expected.materials["sea water"] = {1025, 0.0012, 0.074, 0.9, 2,      0.59,          3990,
                                     288,  0.0003, 0.02,  271, 330000, {0, 0.3, 0.4}, 0.5};
  EXPECT_EQ(load_text(every_key), expected);
}

TEST(SceneReading, FillsInTheDefaults) {
  const Scene scene = load_text(tank);
  EXPECT_EQ(scene.name, "tank");
  EXPECT_EQ(scene.dimensions, 3);
  EXPECT_EQ(scene.gravity, glm::dvec3(0, -9.81, 0));
  EXPECT_EQ(scene.solver, SolverSettings{});
  EXPECT_EQ(scene.material().density, 1000);
  EXPECT_FALSE(scene.camera);
}

TEST(SceneReading, TwoComponentsMakeAFlatScene) {
  const Scene scene =
      load_text(std::string(flat_tank) +
                "velocity = [1, 2]\nspin = 45\n[camera]\nposition = [1, 1, 3]\ntarget = [1, 1]");
  EXPECT_EQ(scene.dimensions, 2);
  EXPECT_EQ(scene.fluids[0].velocity, glm::dvec3(1, 2, 0));
  EXPECT_EQ(scene.fluids[0].spin, glm::dvec3(0, 0, 45));
  EXPECT_EQ(scene.camera, (CameraPose{{1, 1, 3}, {1, 1, 0}}));
}

TEST(SceneReading, AFlatCameraStandsBackFromThePlane) {
  const Scene scene = load_text(flat_tank, {"camera.position=1,0.5", "camera.target=1,0.5"});
  EXPECT_EQ(scene.camera, (CameraPose{{1, 0.5, 2.5}, {1, 0.5, 0}}));
}

TEST(SceneReading, TakesFilesAsPeopleSaveThem) {
  std::string saved = "\xEF\xBB\xBF" + std::regex_replace(every_key, std::regex("\n"), "\r\n");
  saved = replaced(saved, "\"wcsph\"", "\"WCSPH\"");
  saved = replaced(saved, "\"wendland-c2\"", "\"Wendland_C2\"");
  saved = replaced(saved, "\"x\"", "\"X\"");
  saved = replaced(saved, "materials.oil", "materials.Oil");
  saved = replaced(saved, "\"oil\"", "\"OIL\"");
  saved = replaced(saved, "iterations = 3", "iterations = 3.0");
  const ScratchFolder folder;
  EXPECT_EQ(load_scene(open_scene(folder.write("mes scènes/été 2.TOML", saved))),
            load_text(every_key));
}

TEST(SceneReading, SaysWhyAFileCannotBeOpened) {
  const ScratchFolder folder;
  const auto opening = [](const std::string& name) {
    return refusal_of([&] { open_scene(name); });
  };
  EXPECT_THAT(opening(folder.path() / "absent.toml"),
              HasSubstr("absent.toml: cannot read it: No such file"));
  EXPECT_THAT(opening(folder.path()), HasSubstr("Is a directory"));
  EXPECT_THAT(opening("dambreak"), HasSubstr("Did you mean \"dam-break\"?"));
  EXPECT_THAT(opening("scene.json"), HasSubstr("this version of Slosh does not have"));
  EXPECT_THAT(opening("final.slosh"), HasSubstr("this version of Slosh does not have"));
}

TEST(BuiltInScenes, AreTheFilesInAssetsAndOfAWorkableSize) {
  const std::filesystem::path assets = SLOSH_SOURCE_DIR "/assets/scenes";
  const std::vector<BuiltInScene> scenes = built_in_scenes();
  ASSERT_EQ(scenes.size(), list_names(assets).size());
  EXPECT_EQ(scenes[0].title, "Dam break");
  for (const BuiltInScene& built_in : scenes) {
    SCOPED_TRACE(built_in.name);
    EXPECT_EQ(built_in.toml, read_text(assets / (built_in.name + ".toml")));
    const Scene scene = load_scene(open_scene(built_in.name));
    const Seeding seeding = seed_particles(scene);
    EXPECT_EQ(scene.name, built_in.title);
    // Only a solid, or a blob within a pool, has reason to displace fluid.
    if (scene.solids.empty() && scene.fluids.size() == 1) {
      EXPECT_EQ(seeding.overlaps_removed, 0);
    }
    EXPECT_GE(seeding.particles.size(), scene.emitters.empty() ? 2000 : 0);
    EXPECT_LE(seeding.particles.size(), 70000);
  }
}

TEST(SceneManual, HasTheCurrentKeyReference) {
  EXPECT_TRUE(read_text(SLOSH_SOURCE_DIR "/docs/scenes.md").ends_with(key_reference()))
      << "Run scripts/update-docs.";
}

TEST(SceneManual, HasExamplesThatLoad) {
  const std::string manual = read_text(SLOSH_SOURCE_DIR "/docs/scenes.md");
  const std::regex example("```toml\n([^`]*)```");
  int examples = 0;
  for (std::sregex_iterator match(manual.begin(), manual.end(), example), end; match != end;
       ++match) {
    EXPECT_EQ(refusal(match->str(1)), "(accepted)");
    ++examples;
  }
  EXPECT_GT(examples, 0);
}

}  // namespace
}  // namespace slosh::test
