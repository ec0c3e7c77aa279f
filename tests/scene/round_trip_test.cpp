#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "scene/built_in.hpp"
#include "scene/parameters.hpp"
#include "scene/sample_scenes.hpp"
#include "scene/toml_writer.hpp"

namespace slosh::test {
namespace {

/// Valid scenes in which every key varies, with numbers that need all their digits.
class RandomScenes {
 public:
  Scene next() {
    dimensions_ = coin() ? 2 : 3;
    Scene scene{.name = text(),
                .dimensions = dimensions_,
                .spacing = std::pow(10, between(-5, 1)),
                .gravity = vector(-20, 20),
                .duration = between(0, 100),
                .temperature = temperature(),
                .dye_diffusivity = between(0, 1e-3),
                .solver = solver()};
    const double unit = 20 * scene.spacing;
    const glm::dvec3 centre = vector(-1000, 1000);
    scene.domain = {.bounds = {centre - unit * vector(3, 4), centre + unit * vector(3, 4)},
                    .walls = coin() ? WallType::no_slip : WallType::open,
                    .contact_angle = between(0, 180),
                    .temperature = maybe(temperature()),
                    .periodic = {coin(), coin(), dimensions_ == 3 && coin()}};
    own_material_ = coin() ? "water" : text();
    scene.materials[own_material_] = constants();
    do {
      scene.fluids.push_back({material(), shape(centre, unit), vector(-5, 5), turn(),
                              maybe(temperature()), between(0, 1)});
    } while (coin());
    add_faces(scene.domain, centre.y);
    add_parts(scene, centre, unit);
    if (coin()) scene.camera = {vector(1, 2) + glm::dvec3(0, 0, 1), vector(-2, -1)};
    scene.surface = {between(0.2, 4), between(2, 4)};
    scene.view = view();
    return scene;
  }

 private:
  bool coin() { return random_() % 2 == 0; }
  double between(double low, double high) {
    return std::uniform_real_distribution(low, high)(random_);
  }

  glm::dvec3 vector(double low, double high) {
    return {between(low, high), between(low, high), dimensions_ == 3 ? between(low, high) : 0};
  }

  glm::dvec3 turn() {
    return dimensions_ == 2 ? glm::dvec3(0, 0, between(-99, 99)) : vector(-99, 99);
  }

  template <class Value>
  std::optional<Value> maybe(const Value& value) {
    return coin() ? std::optional(value) : std::nullopt;
  }

  template <class Enum>
  Enum choice() {
    return choices(Enum{}).at(random_() % choices(Enum{}).size()).value;
  }

  std::string text() {
    const std::array pieces{"a", "B", " ", "\"", "'", "\\", "\n",  "\t",
                            ".", "#", "=", "[",  "é", "水", "\x01"};
    std::string result;
    while (random_() % 5 != 0) result += pieces.at(random_() % pieces.size());
    return result;
  }

  /// Half of them are too low to be written as bare numbers.
  double temperature() { return between(1, 2 * least_bare_temperature); }

  std::string material() { return coin() ? own_material_ : "oil"; }

  Material constants() {
    return {between(2, 1900),
            between(0, 1000),
            between(0, 1),
            between(0.1, 2),
            between(0, 100),
            between(0, 10),
            between(1, 5000),
            temperature(),
            between(0, 0.01),
            between(0, 0.1),
            maybe(temperature()),
            between(0, 1e6),
            {between(0, 1), between(0, 1), coin() ? 0 : 1},
            between(0, 1)};
  }

  SolverSettings solver() {
    SolverSettings settings{.method = choice<SolverMethod>(),
                            .kernel = choice<KernelType>(),
                            .damping = between(0, 0.1),
                            .equation_of_state = choice<EquationOfState>(),
                            .density = choice<DensityMethod>(),
                            .search = choice<NeighbourSearch>(),
                            .wall_model = choice<WallModel>(),
                            .restitution = between(0, 1),
                            .tension_model = maybe(choice<TensionModel>()),
                            .viscosity_solver = choice<ViscositySolver>(),
                            .artificial_viscosity = between(0, 1),
                            .xsph = between(0, 1),
                            .density_filter = choice<DensityFilter>(),
                            .gradient_correction = coin(),
                            .artificial_pressure = between(0, 1)};
    if (coin()) settings.support = between(support_range(settings.kernel).min, max_support);
    if (coin()) settings.max_compression = between(1e-4, 0.05);
    if (coin()) settings.time_step = between(1e-9, 1e-5);
    if (coin()) settings.iterations = static_cast<int>(between(1, 50));
    return settings;
  }

  ViewSettings view() {
    ViewSettings settings{.curved = coin(),
                          .colour = choice<ColourField>(),
                          .plane = choice<Axis>(),
                          .plane_at = between(0, 1),
                          .clip = coin(),
                          .slice = coin(),
                          .arrows = coin(),
                          .width = static_cast<int>(between(16, 8192)),
                          .height = static_cast<int>(between(16, 8192))};
    if (coin()) settings.mode = choice<ViewMode>();
    if (coin()) settings.colour_min = between(-1e6, 1);
    if (coin()) settings.colour_max = between(2, 1e6);
    return settings;
  }

  Shape shape(const glm::dvec3& centre, double unit) {
    const glm::dvec3 low = centre - unit * vector(0.5, 1);
    const glm::dvec3 high = centre + unit * vector(0.5, 1);
    if (coin()) return Box{low, high};
    if (coin()) return Sphere{low, unit * between(0.5, 1)};
    return Cylinder{low, high, unit * between(0.5, 1)};
  }

  std::optional<Motion> motion() {
    if (coin()) return maybe(Motion{});
    return Motion{vector(-1, 1),
                  turn(),
                  vector(-1, 1),
                  turn(),
                  between(1, 2),
                  between(-99, 99),
                  between(0, 1),
                  maybe(between(2, 3)),
                  between(0, 1),
                  "",
                  {},
                  maybe(vector(-9, 9))};
  }

  Wall wall() {
    return {maybe(coin() ? WallType::free_slip : WallType::no_slip), maybe(between(0, 1)),
            coin() ? vector(-1, 1) : glm::dvec3(0), maybe(between(0, 180)), maybe(temperature())};
  }

  void add_faces(Domain& domain, double level) {
    domain.roughness = maybe(between(0, 1));
    domain.motion = motion();
    const std::array faces{&domain.left, &domain.right, &domain.bottom,
                           &domain.top,  &domain.back,  &domain.front};
    for (int index = 0; index < 2 * dimensions_; ++index) {
      const int axis = index / 2;
      if (domain.periodic.at(axis) || coin()) continue;
      Face& face = *faces.at(index);
      if (coin()) {
        face.wall = wall();
        face.wall.sliding[axis] = 0;
        continue;
      }
      const Face inflow{.wall = {.type = WallType::inflow, .temperature = maybe(temperature())},
                        .speed = between(1, 2),
                        .material = maybe(material())};
      face = coin() ? inflow : Face{{WallType::outflow}};
      if (axis != 1) face.level = maybe(level);
    }
  }

  Solid solid(const std::string& name, const Shape& form) {
    Solid result{.name = name,
                 .shape = form,
                 .rotation = turn(),
                 .container = coin(),
                 .density = maybe(between(1, 9000)),
                 .wall = wall(),
                 .friction = between(0, 2),
                 .colour = maybe(glm::dvec3{between(0, 1), between(0, 1), coin() ? 0 : 1}),
                 .opacity = maybe(between(0, 1))};
    if (result.density) {
      result.velocity = vector(-1, 1);
      result.spin = turn();
    } else {
      result.motion = motion();
    }
    return result;
  }

  Probe probe(const std::string& name, const std::string& solid_name, const glm::dvec3& at) {
    Probe result{name, choice<ProbeKind>()};
    if (result.kind <= ProbeKind::level || result.kind == ProbeKind::temperature) {
      result.at = at;
      if (coin()) result.on = solid_name;
    } else {
      result.solid = coin() ? solid_name : std::string(tank_name);
      if (result.kind == ProbeKind::torque) result.about = maybe(at);
    }
    return result;
  }

  void add_parts(Scene& scene, const glm::dvec3& centre, double unit) {
    for (int index = 0; coin(); ++index) {
      const std::string name = text() + std::to_string(index);
      scene.solids.push_back(solid(name, shape(centre, unit)));
      scene.emitters.push_back({name, material(), centre, vector(1, 2), unit, between(0, 9),
                                between(0, 1), maybe(between(2, 3)), maybe(temperature()),
                                between(0, 1)});
      scene.drains.push_back({name, shape(centre, unit), between(0, 1), maybe(between(2, 3))});
      scene.impulses.push_back({shape(centre, unit), between(0, 9), vector(-1, 1), between(-1, 1)});
      scene.probes.push_back(probe(name, name, centre));
    }
  }

  std::mt19937 random_{7};
  int dimensions_ = 3;
  std::string own_material_;
};

TEST(SceneWriting, RandomScenesSurviveExactly) {
  RandomScenes scenes;
  for (int round = 0; round < 300; ++round) {
    const Scene scene = scenes.next();
    ASSERT_EQ(load_text(to_toml(scene)), scene) << to_toml(scene);
  }
}

TEST(SceneWriting, BuiltInScenesSurviveExactly) {
  for (const BuiltInScene& built_in : built_in_scenes()) {
    const Scene scene = load_built_in_scene(built_in.name);
    EXPECT_EQ(load_text(to_toml(scene)), scene) << built_in.name;
  }
}

TEST(SceneWriting, IsLaidOutAsAPersonWouldWriteIt) {
  const std::string toml = to_toml(load_text(flat_tank));
  EXPECT_TRUE(toml.starts_with("name = \"tank\"\nspacing = 0.1\ngravity = [0, -9.81]\n")) << toml;
  EXPECT_NE(toml.find("\n\n[[fluid]]\nbox = { min = [0, 0], max = [1, 0.5] }\n"), std::string::npos)
      << toml;
  EXPECT_EQ(toml.find("[materials"), std::string::npos) << toml;
}

template <class Enum>
void expect_choices_in_order() {
  for (const auto& choice : choices(Enum{})) EXPECT_EQ(choice_of(choice.value).name, choice.name);
}

TEST(SceneParameters, ChoicesAreInTheOrderOfTheirEnumerations) {
  expect_choices_in_order<WallType>();
  expect_choices_in_order<WallModel>();
  expect_choices_in_order<LengthUnit>();
  expect_choices_in_order<UpAxis>();
  expect_choices_in_order<ProbeKind>();
  expect_choices_in_order<SolverMethod>();
  expect_choices_in_order<KernelType>();
  expect_choices_in_order<EquationOfState>();
  expect_choices_in_order<DensityMethod>();
  expect_choices_in_order<NeighbourSearch>();
  expect_choices_in_order<TensionModel>();
  expect_choices_in_order<ViscositySolver>();
  expect_choices_in_order<DensityFilter>();
  expect_choices_in_order<ViewMode>();
  expect_choices_in_order<ColourField>();
  expect_choices_in_order<Axis>();
}

}  // namespace
}  // namespace slosh::test
