#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

#include "scene/limits.hpp"
#include "scene/sample_scenes.hpp"

namespace slosh::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string with_edit(const std::string& from, const std::string& to) {
  return refusal(replaced(tank, from, to));
}

std::string repeated(const std::string& text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

TEST(BadScene, Syntax) {
  EXPECT_THAT(with_edit("0.1", "0,1"), says("1:12", "not valid TOML"));
  EXPECT_THAT(with_added("material = water"), says("8:12", "not valid TOML"));
  EXPECT_THAT(refusal(std::string("\xFF\xFEs\0p\0", 6)), HasSubstr("UTF-8"));
}

TEST(BadScene, UnknownKeyGetsTheNearestOne) {
  EXPECT_THAT(with_edit("spacing", "spaceing"), says("1: spaceing", "Did you mean \"spacing\"?"));
  EXPECT_THAT(with_edit("[[fluid]]", "[[fluids]]"), says("6: fluids", "Did you mean \"fluid\"?"));
  EXPECT_THAT(with_edit("{ min", "{ mn"), says("7: fluid[0].box.mn", "Did you mean \"min\"?"));
  EXPECT_THAT(with_added("[materials.\"a.b\"]\ndensty = 2"),
              says("9: materials.\"a.b\".densty", "\"density\"?"));
  EXPECT_THAT(with_added("\"\" = 2"), says("8: fluid[0].\"\"", "unknown key"));
}

TEST(BadScene, KeyInTheWrongTable) {
  EXPECT_THAT(with_added("duration = 2"), says("8: fluid[0].duration", "top of the file"));
  EXPECT_THAT(with_added("viscosity = 2"),
              says("8: fluid[0].viscosity", "materials.NAME.viscosity"));
}

TEST(BadScene, UnknownValueGetsTheNearestOne) {
  EXPECT_THAT(with_added("[solver]\nkernel = \"qubic\""), says("9: solver.kernel", "\"cubic\"?"));
  EXPECT_THAT(with_added("material = \"hony\""), says("8: fluid[0].material", "\"honey\"?"));
}

TEST(BadScene, MissingKey) {
  EXPECT_THAT(refusal(""), says("1: spacing", "missing"));
  EXPECT_THAT(with_edit("max = [2, 1, 1]", ""), says("2: domain.max", "missing"));
  EXPECT_THAT(with_added("[[fluid]]\nvelocity = [0, 0, 0]"), says("8: fluid[1]", "exactly one of"));
}

TEST(BadScene, Ambiguity) {
  EXPECT_THAT(with_added("sphere = { center = [1, 1, 1], radius = 1 }"),
              says("6: fluid[0]", "2 shapes"));
  EXPECT_THAT(with_added("[materials.Oil]\n[materials.oil]"), says("9: materials.oil", "twice"));
}

TEST(BadScene, WrongType) {
  EXPECT_THAT(with_edit("0.1", "\"10 cm\""), says("1: spacing", "without quotes or a unit"));
  EXPECT_THAT(with_edit("0.1", "true"), says("1: spacing", "Write a number"));
  EXPECT_THAT(with_edit("[2, 1, 1]", "[2,\n\"1\", 1]"), says("5: domain.max[1]", "Write a number"));
  EXPECT_THAT(with_edit("[2, 1, 1]", "2"), says("4: domain.max", "[x, y, z]"));
  EXPECT_THAT(with_edit("[[fluid]]", "[fluid]"), says("6: fluid", "[[fluid]]"));
  EXPECT_THAT(with_added("[solver]\niterations = 2.5"),
              says("9: solver.iterations", "whole number"));
  EXPECT_THAT(with_added("[[solver]]"), says("8: solver", "single brackets"));
}

TEST(BadScene, NumberOutOfRange) {
  for (const char* spacing : {"nan", "inf", "-inf", "0", "-0.1", "1e300"}) {
    EXPECT_THAT(with_edit("0.1", spacing), says("1: spacing", "from 1e-06 to 100 m")) << spacing;
  }
  EXPECT_THAT(with_added("velocity = [0, nan, 0]"),
              says("8: fluid[0].velocity", "nan is out of range"));
  EXPECT_THAT(with_added("[materials.oil]\nviscosity = -1"),
              says("9: materials.oil.viscosity", "0 to 1000 Pa s"));
  EXPECT_THAT(with_added("[solver]\nmax_compression = 1"),
              says("9: solver.max_compression", "to 0.05"));
}

TEST(BadScene, SupportThatTheKernelCannotUse) {
  for (const KernelDescription& kernel : kernel_catalogue) {
    const auto with_support = [&](double support) {
      return with_added(
          fmt::format("[solver]\nkernel = \"{}\"\nsupport = {}", kernel.name, support));
    };
    EXPECT_EQ(with_support(kernel.min_support), "(accepted)");
    EXPECT_EQ(with_support(max_support), "(accepted)");
    EXPECT_THAT(with_support(kernel.min_support - 0.01),
                says("10: solver.support", "leave the key out"));
    EXPECT_THAT(with_support(max_support + 0.01), says("10: solver.support", "leave the key out"));
  }
}

TEST(BadScene, ViewAndSurface) {
  EXPECT_THAT(with_added("[view]\ncolour_min = 2\ncolour_max = 2"),
              says("10: view.colour_max", "not above colour_min"));
  EXPECT_THAT(with_added("[view]\ncolour_max = 0"), says("9: view.colour_max", "above 0"));
  EXPECT_THAT(with_added("[view]\ncolour_min = nan"), says("9: view.colour_min", "out of range"));
  EXPECT_THAT(with_added("[view]\nclip = \"true\""), says("9: view.clip", "without quotes"));
  EXPECT_THAT(with_added("[view]\nheight = 7.2e0"), says("9: view.height", "whole number"));
  EXPECT_THAT(with_added("[surface]\ncell = 0.01"), says("9: surface.cell", "0.2 to 4 spacings"));
}

TEST(BadScene, Geometry) {
  EXPECT_THAT(with_edit("[2, 1, 1]", "[2, -1, 1]"), says("4: domain.max", "size along y is -1 m"));
  EXPECT_THAT(with_edit("[2, 1, 1]", "[2, 1, 0.15]"), says("4: domain.max", "smaller spacing"));
  EXPECT_THAT(with_edit("[2, 1, 1]", "[2e6, 1, 1]"), says("4: domain.max", "larger spacing"));
  EXPECT_THAT(with_edit("[2, 1, 1]", "[2, 1, 0.3]\nperiodic = [\"z\"]"),
              says("5: domain.periodic", "twice the support"));
  EXPECT_THAT(with_edit("0.5", "0"), says("7: fluid[0].box.max", "size along y is 0 m"));
  EXPECT_THAT(with_edit("0.5", "0.04"), says("7: fluid[0].box", "too thin"));
  EXPECT_THAT(with_edit("0.5", "1.5"), says("7: fluid[0].box", "outside the domain"));
  EXPECT_THAT(with_added("[[fluid]]\nsphere = { center = [1.5, 0.5, 0.5], radius = -1 }"),
              says("9: fluid[1].sphere.radius", "out of range"));
  EXPECT_THAT(with_added("[[fluid]]\ncylinder = { from = [1, 1, 1], to = [1, 1, 1], radius = 1 }"),
              says("9: fluid[1].cylinder", "too thin"));
  EXPECT_THAT(with_added("[camera]\nposition = [1, 1, 1]\ntarget = [1, 1, 1]"),
              says("9: camera.position", "Move it back"));
}

TEST(BadScene, MixedDimensions) {
  EXPECT_THAT(with_added("velocity = [1, 0]"), says("8: fluid[0].velocity", "makes the scene 3-D"));
  EXPECT_THAT(refusal(replaced(flat_tank, "[2, 1]", "[2, 1, 1]")),
              says("4: domain.max", "makes the scene 2-D"));
  EXPECT_THAT(refusal(replaced(flat_tank, "[2, 1]", "[2, 1]\nperiodic = [\"z\"]")),
              says("5: domain.periodic", "no z axis"));
}

TEST(BadScene, TooLarge) {
  EXPECT_THAT(with_edit("0.1", "0.0001"), says("1: spacing", "5e+11 particles"));
  EXPECT_THAT(
      refusal(replaced(replaced(tank, "[2, 1, 1]", "[4000, 1, 1]"), "[1, 0.5", "[3001, 0.5")),
      says("1: spacing", "span 30010 spacings in x"));
}

/// Lines 8 and 9.
constexpr const char* ball = "[[solid]]\nsphere = { center = [1, 0.5, 0.5], radius = 0.2 }\n";

std::string with_ball(const std::string& text) { return with_added(ball + text); }

TEST(BadScene, Solid) {
  EXPECT_THAT(with_ball("name = \"domain\""), says("10: solid[0].name", "names the tank"));
  EXPECT_THAT(with_ball("name = \"a\"\n" + (ball + std::string("name = \"a\""))),
              says("13: solid[1].name", "solid[0] is called \"a\" too"));
  EXPECT_THAT(with_ball("density = 1\nmotion = {}"), says("11: solid[0].motion", "moves freely"));
  EXPECT_THAT(with_ball("spin = [0, 1, 0]"), says("10: solid[0].spin", "Add a density"));
  EXPECT_THAT(with_ball("walls = \"open\""), says("10: solid[0].walls", "only a face"));
  EXPECT_THAT(with_ball("colour = [1, 0]"), says("10: solid[0].colour", "three numbers"));
  EXPECT_THAT(with_ball("period = 2"), says("10: solid[0].period", "motion.period"));
  EXPECT_THAT(with_ball("motion = { start = 2, stop = 1 }"),
              says("10: solid[0].motion.stop", "not after the start"));
  EXPECT_THAT(with_added("[[solid]]\nfill = { inside = \"domain\", level = 1 }"),
              says("9: solid[0].fill", "only a fluid"));
  EXPECT_THAT(with_added("[[solid]]\nmesh = { file = \"a.stl\", scale = 1, size = 1 }"),
              says("9: solid[0].mesh.size", "Remove one"));
  EXPECT_THAT(with_added(repeated(ball, 1001)), says("2008: solid[1000]", "the limit is 1000"));

  const std::string far = replaced(ball, "[1,", "[3,");
  EXPECT_THAT(with_added(far), says("9: solid[0].sphere", "wholly outside"));
  EXPECT_EQ(with_added(far + "motion = { velocity = [-1, 0, 0] }"), "(accepted)");
  EXPECT_EQ(with_added(replaced(ball, "[1,", "[2.1,")), "(accepted)");
}

TEST(BadScene, KeysAreCheckedBeforeFilesAreRead) {
  EXPECT_THAT(with_added("[[solid]]\nmesh = { file = \"none.stl\" }\nmotion = { table = "
                         "\"none.csv\", period = 0 }"),
              says("10: solid[0].motion.period", "out of range"));
}

TEST(BadScene, Fill) {
  const std::string fill = "[[fluid]]\nfill = { inside = \"sphere\", level = 0.5 }";
  EXPECT_THAT(with_ball(fill), says("11: fluid[1].fill.inside", "container = true"));
  EXPECT_THAT(with_ball(replaced(fill, "sphere", "spere")),
              says("11: fluid[1].fill.inside", "Did you mean \"sphere\"?"));
  EXPECT_THAT(with_added("[[fluid]]\nfill = { inside = \"domain\", level = 0 }"),
              says("9: fluid[1].fill.level", "0.1 or more"));
}

TEST(BadScene, DomainAndFaces) {
  const std::string corners = "min = [0, 0, 0]\nmax = [2, 1, 1]";
  EXPECT_THAT(with_edit("[domain]\n" + corners, ""), says("1: domain", "container = true"));
  EXPECT_THAT(with_edit(corners, "walls = \"open\""), says("2: domain.min", "a min and a max"));
  EXPECT_THAT(with_edit(corners, corners + "\nwalls = \"inflow\""),
              says("5: domain.walls", "[domain.left]"));
  EXPECT_THAT(with_edit(corners, corners + "\nperiodic = [\"x\"]\nright.walls = \"outflow\""),
              says("6: domain.right", "x is periodic"));
  EXPECT_THAT(refusal(flat_tank + std::string("[domain.back]\nroughness = 1")),
              says("8: domain.back", "2-D"));

  const auto left = [](const std::string& keys) { return with_added("[domain.left]\n" + keys); };
  EXPECT_THAT(left("walls = \"inflow\""), says("8: domain.left.speed", "needs a speed"));
  EXPECT_THAT(left("speed = 1"), says("9: domain.left.speed", "only an inflow"));
  EXPECT_THAT(left("level = 1"), says("9: domain.left.level", "only an inflow or outflow"));
  EXPECT_THAT(left("level = 0\nspeed = 1\nwalls = \"inflow\""),
              says("9: domain.left.level", "no room"));
  EXPECT_THAT(left("sliding = [1, 0, 0]"), says("9: domain.left.sliding", "x component 0"));
  EXPECT_THAT(left("roughness = 1\nwalls = \"open\""), says("9: domain.left.roughness", "no wall"));
}

TEST(BadScene, Sources) {
  const std::string tap = "[[emitter]]\nat = [1, 1, 0.5]\nradius = 0.05\nspeed = 1\n";
  EXPECT_EQ(with_added(tap), "(accepted)");
  EXPECT_THAT(with_added(replaced(tap, "[1, 1,", "[1, 1.1,")),
              says("9: emitter[0].at", "outside the domain"));
  EXPECT_THAT(with_added(replaced(tap, "0.05", "0.04")),
              says("10: emitter[0].radius", "half the spacing"));
  EXPECT_THAT(with_added(replaced(tap, "0.05", "50")), says("10: emitter[0].radius", "in metres"));
  EXPECT_THAT(with_added(tap + "direction = [0, 0, 0]"),
              says("12: emitter[0].direction", "nowhere"));
  EXPECT_THAT(with_added(tap + "material = \"oyl\""), says("12: emitter[0].material", "\"oil\"?"));
  EXPECT_THAT(with_added(tap + "stop = 0"), says("12: emitter[0].stop", "not after"));
  EXPECT_THAT(with_added("[[drain]]\nsphere = { center = [1, -2, 0], radius = 1 }"),
              says("9: drain[0].sphere", "wholly outside"));
  EXPECT_THAT(with_added(replaced(ball, "solid", "impulse")),
              says("8: impulse[0]", "does nothing"));
}

TEST(BadScene, Probe) {
  const std::string point = "[[probe]]\nkind = \"pressure\"\n";
  const std::string at = point + "at = [1, 0, 0]\n";
  const std::string force = "[[probe]]\nkind = \"force\"\n";
  EXPECT_THAT(with_ball(point), says("10: probe[0].at", "missing"));
  EXPECT_THAT(with_ball(point + "at = [9, 0, 0]"), says("12: probe[0].at", "outside the domain"));
  EXPECT_THAT(with_ball(point + "solid = \"sphere\""), says("12: probe[0].solid", "`on`"));
  EXPECT_THAT(with_ball(at + "on = \"Domain\""),
              says("13: probe[0].on", "Did you mean \"domain\"?"));
  EXPECT_THAT(with_ball(at + "name = \"time\""), says("13: probe[0].name", "already has a column"));
  EXPECT_THAT(with_ball(force), says("10: probe[0].solid", "missing"));
  EXPECT_THAT(with_ball(force + "on = \"sphere\""), says("12: probe[0].on", "`solid`"));
  EXPECT_THAT(with_ball(force + "about = [0, 0, 0]"), says("12: probe[0].about", "Only a torque"));
  EXPECT_THAT(with_ball(force + "solid = \"spher\""),
              says("12: probe[0].solid", "Did you mean \"sphere\"?"));
  EXPECT_THAT(with_ball(force + "solid = \"sphere\"\n" + at + "name = \"force_y\""),
              says("16: probe[1].name", "column \"force_y\""));
}

TEST(BadScene, FeatureOfALaterVersion) {
  for (const char* text :
       {"pressure = 1e5", "[materials.helium]\ngamma = 1.667", "[solver]\nmethod = \"PBF\""}) {
    EXPECT_THAT(with_added(text), AllOf(testing::ContainsRegex("^tank.toml:[89]: "),
                                        HasSubstr("this version of Slosh does not have")));
  }
}

TEST(BadScene, PastTheLimitsOnSizeAndNesting) {
  EXPECT_THAT(refusal_of([] { load_scene(open_scene("/dev/zero")); }), HasSubstr("at most 1 MiB"));
  EXPECT_THAT(with_added("a = " + repeated("[", 100000)), HasSubstr("nested value depth"));
  EXPECT_THAT(with_added(repeated("a.", 400000) + "a = 1"), says("8", "Split the line"));
  EXPECT_EQ(with_added("# " + repeated(".", 1000)), "(accepted)");

  const std::string level = repeated("a.", limits::max_dots_per_line);
  const std::string deepest_allowed =
      "a = [\n" + repeated("{" + level + "a = [\n", 127) + repeated("]}", 127) + "]";
  EXPECT_THAT(with_added(deepest_allowed), says("8: fluid[0].a", "unknown key"));
}

TEST(BadScene, RandomDamageIsAcceptedOrRefusedWithAPlace) {
  std::mt19937 random(1);
  const std::string letters = "[]{}=.,\"'#\n -+e019aminx\\\xC3";
  for (int round = 0; round < 5000; ++round) {
    std::string text = tank + std::string(round % 2 == 0 ? "" : ball);
    for (int edit = 0; edit <= round % 3; ++edit) {
      const std::size_t at = random() % text.size();
      const std::size_t removed = random() % 3;
      text.replace(at, removed, 1, letters[random() % letters.size()]);
    }
    ASSERT_THAT(refusal(text),
                testing::AnyOf("(accepted)", testing::ContainsRegex("^tank.toml:[1-9]")))
        << text;
  }
}

}  // namespace
}  // namespace slosh::test
