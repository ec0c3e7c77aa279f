#include <fmt/core.h>
#include <gmock/gmock.h>

#include "scene/limits.hpp"
#include "scene/sample_scenes.hpp"

namespace slosh::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Three lines, of which the second names the material.
std::string block_of(const std::string& material) {
  return "[[fluid]]\nmaterial = \"" + material + "\"\nbox = { min = [1, 0, 0], max = [2, 1, 1] }\n";
}

TEST(Materials, FluidsEmittersAndInflowsEachHaveTheirOwn) {
  const Scene scene = load_text(tank + block_of("Oil") + R"(
[[emitter]]
material = "honey"
at = [1, 1, 0.5]
radius = 0.1
speed = 1
[domain.left]
walls = "inflow"
speed = 1
material = "Mercury"
)");
  EXPECT_THAT(scene.material_names(), ElementsAre("water", "oil", "honey", "mercury"));
}

TEST(Materials, ChangingOneConstantKeepsTheOthers) {
  for (auto [name, expected] : built_in_materials()) {
    expected.conductivity = 7;
    const std::string table = fmt::format("[materials.{}]\nconductivity = 7", name);
    EXPECT_EQ(load_text(tank + table).materials.at(name), expected) << name;
    const std::string key = fmt::format("materials.{}.conductivity=7", name);
    EXPECT_EQ(load_text(tank, {key}).materials.at(name), expected) << name;
  }
}

TEST(Materials, BuiltInOnesAreLiquidAtTheirReferenceAndOnlyWaxIsSolidInARoom) {
  for (const auto& [name, material] : built_in_materials()) {
    EXPECT_GT(material.reference_temperature, material.melting_point.value_or(0)) << name;
    EXPECT_EQ(material.melting_point > room_temperature, name == "wax") << name;
    EXPECT_EQ(material.latent_heat > 0, material.melting_point.has_value()) << name;
  }
}

TEST(Materials, AMeltingPointCanBeTakenAway) {
  EXPECT_EQ(load_text(tank).material().melting_point, 273.15);
  EXPECT_EQ(load_text(tank, {"materials.water.melting_point=none"}).material().melting_point,
            std::nullopt);
}

TEST(Materials, AColourHasThreeComponentsInAFlatSceneToo) {
  EXPECT_EQ(load_text(flat_tank, {"materials.water.colour=1,0,0.5"}).material().colour,
            glm::dvec3(1, 0, 0.5));
}

TEST(Materials, DensitiesMayDifferAThousandfold) {
  EXPECT_EQ(with_added(block_of("air")), "(accepted)");
  EXPECT_EQ(with_added(block_of("air") + "[materials.air]\ndensity = 1"), "(accepted)");
  const std::string heavy = block_of("air") + block_of("mercury");
  EXPECT_THAT(with_added(heavy),
              says("12: fluid[2].material", "[materials.air] a density of 13.546 or more"));
  EXPECT_EQ(with_added(heavy + "[materials.air]\ndensity = 13.546"), "(accepted)");
}

TEST(Materials, OnlyThoseInUseCountTowardsTheLimit) {
  std::string text;
  for (std::size_t i = 1; i < limits::max_materials; ++i) {
    text += fmt::format("[materials.m{}]\n{}", i, block_of(fmt::format("m{}", i)));
  }
  EXPECT_EQ(with_added(text), "(accepted)");
  EXPECT_THAT(with_added(text + block_of("oil")), says("37: fluid[8].material", "limit is 8"));
}

TEST(Materials, AmericanSpellingsGetASuggestion) {
  EXPECT_THAT(with_added("[materials.oil]\ncolor = [1, 0, 0]"),
              says("9: materials.oil.color", "Did you mean \"colour\"?"));
  EXPECT_THAT(with_added("[solver]\ntension_model = \"color-field\""),
              says("9: solver.tension_model", "Did you mean \"colour-field\"?"));
}

TEST(Materials, AFaceTakesOnlyTheKeysThatActOnIt) {
  const std::string face = "[domain.left]\n";
  const std::string open = face + "walls = \"open\"\n";
  const std::string inflow = face + "walls = \"inflow\"\nspeed = 1\n";
  EXPECT_THAT(with_added(face + "material = \"oil\""),
              says("9: domain.left.material", "only an inflow"));
  EXPECT_THAT(with_added(inflow + "material = \"oyl\""),
              says("11: domain.left.material", "\"oil\"?"));
  EXPECT_THAT(with_added(open + "contact_angle = 30"),
              says("10: domain.left.contact_angle", "no wall to wet"));
  EXPECT_THAT(with_added(open + "temperature = 300"),
              says("10: domain.left.temperature", "no wall to heat"));
  EXPECT_THAT(with_added(face + "contact_angle = 181"),
              says("9: domain.left.contact_angle", "0 to 180 degrees"));
}

TEST(Temperatures, MayBeOnAnyScale) {
  for (const char* text :
       {"353.15", "\"80 C\"", "\"80 °C\"", "\"80°c\"", "\" 80. degrees Celsius \"", "\"80℃\"",
        "\"176 F\"", "\"353.15 K\"", "\"8e1 C\""}) {
    EXPECT_EQ(load_text(tank + fmt::format("temperature = {}", text)).fluids[0].temperature, 353.15)
        << text;
  }
  const Scene scene =
      load_text(tank, {"temperature=77K", "domain.bottom.temperature=-20 C",
                       "domain.temperature=300", "materials.wax.melting_point=50C"});
  EXPECT_EQ(scene.temperature, 77);
  EXPECT_EQ(scene.domain.bottom.wall.temperature, 253.15);
  EXPECT_EQ(scene.domain.temperature, 300);
  EXPECT_EQ(scene.materials.at("wax").melting_point, 323.15);
}

TEST(Temperatures, ALowBareNumberIsTakenForCelsiusAndRefused) {
  const std::string key = "8: fluid[0].temperature";
  EXPECT_THAT(with_added("temperature = 80"),
              says(key, "Did you mean 80 °C? Then write 353.15 or \"80 C\""));
  EXPECT_THAT(with_added("temperature = 80"), HasSubstr("\"80 K\""));
  EXPECT_THAT(with_added("temperature = -20"), says(key, "253.15"));
  EXPECT_THAT(with_added("temperature = -20"), Not(HasSubstr("\"-20 K\"")));
  EXPECT_THAT(refusal(tank, {"materials.wax.melting_point=57"}), HasSubstr("330.15"));
}

TEST(Temperatures, NonsenseIsRefused) {
  const std::string key = "8: fluid[0].temperature";
  for (const char* text :
       {"\"hot\"", "\"\"", "\"80\"", "\"80°\"", "\"80,5 C\"", "\"none\"", "true"}) {
    EXPECT_THAT(with_added(fmt::format("temperature = {}", text)), says(key, "such as \"80 C\""))
        << text;
  }
  for (const char* text : {"\"-300 C\"", "-300", "nan", "1e9", "\"1e300 F\""}) {
    EXPECT_THAT(with_added(fmt::format("temperature = {}", text)), says(key, "from 1 to 5000 K"))
        << text;
  }
}

TEST(Temperatures, AProbeNeedsAPoint) {
  const std::string probe = "[[probe]]\nkind = \"temperature\"\n";
  EXPECT_THAT(with_added(probe), says("8: probe[0].at", "missing"));
  EXPECT_EQ(load_text(tank + probe + "at = [0.5, 0.2, 0.5]").probes[0].name, "temperature");
}

}  // namespace
}  // namespace slosh::test
