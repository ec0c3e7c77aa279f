#include <fmt/core.h>

#include <set>

#include "scene/checks/checks.hpp"
#include "scene/choices.hpp"
#include "scene/probe_columns.hpp"

namespace slosh::checks {
namespace {

void check_probe(const Scene& scene, const Probe& probe, const std::string& key) {
  const std::string_view kind = choice_of(probe.kind).name;
  const auto forbid = [&](bool given, std::string_view name, std::string_view remedy) {
    if (!given) return;
    throw SceneError(child_key(key, name),
                     fmt::format("a {} probe does not take this key. {}", kind, remedy));
  };
  const auto need = [&](bool given, std::string_view name, std::string_view what) {
    if (given) return;
    throw SceneError(child_key(key, name),
                     fmt::format("this key is missing. A {} probe needs {}.", kind, what));
  };
  forbid(probe.about && probe.kind != ProbeKind::torque, "about",
         "Only a torque has it: remove it.");
  if (probe.kind == ProbeKind::pressure || probe.kind == ProbeKind::velocity ||
      probe.kind == ProbeKind::level || probe.kind == ProbeKind::temperature) {
    forbid(!probe.solid.empty(), "solid",
           "It measures the fluid: write `on` to make it ride a solid.");
    need(probe.at.has_value(), "at", "the point at which it measures");
    if (!probe.on.empty()) check_solid_exists(scene, probe.on, key + ".on");
  } else {
    forbid(!probe.on.empty(), "on", "Write `solid` to say what it measures.");
    forbid(probe.at.has_value(), "at",
           probe.kind == ProbeKind::torque ? "Write `about` for the point that it is taken about."
                                           : "It measures a whole `solid`: remove it.");
    need(!probe.solid.empty(), "solid", R"(the name of a solid, or "domain" for the tank)");
    check_solid_exists(scene, probe.solid, key + ".solid");
  }
}

}  // namespace

void check_probe_keys(const Scene& scene) {
  check_names(scene.probes, "probe");
  for_each_part(scene.probes, "probe", [&](const Probe& probe, const std::string& key) {
    check_probe(scene, probe, key);
  });
  std::set<std::string> taken{"time"};
  for (const ProbeColumn& column : probe_columns(scene)) {
    if (scene.probes[column.probe].name.empty() || taken.insert(column.name).second) continue;
    throw SceneError(
        element_key("probe", column.probe) + ".name",
        fmt::format("probes.csv already has a column \"{}\". Choose another name.", column.name));
  }
}

void check_probe_places(const Scene& scene) {
  // What moves can bring the fluid to a probe, or a probe to the fluid.
  if (scene.domain.motion) return;
  for_each_part(scene.probes, "probe", [&](const Probe& probe, const std::string& key) {
    if (!probe.at || (!probe.on.empty() && probe.on != tank_name)) return;
    glm::dvec3 at = *probe.at;
    if (probe.kind == ProbeKind::level) at.y = scene.domain.bounds.min.y;
    check_inside(scene, {at, at}, 1, key + ".at");
  });
}

}  // namespace slosh::checks
