#include "scene/probe_columns.hpp"

namespace slosh {
namespace {

std::string_view unit_of(ProbeKind kind, int dimensions) {
  switch (kind) {
    case ProbeKind::pressure:
      return "Pa";
    case ProbeKind::velocity:
      return "m/s";
    case ProbeKind::force:
      return dimensions == 2 ? "N/m" : "N";
    case ProbeKind::torque:
      return dimensions == 2 ? "N" : "N m";
    case ProbeKind::temperature:
      return "K";
    default:
      return "m";
  }
}

}  // namespace

std::vector<ProbeColumn> probe_columns(const Scene& scene) {
  std::vector<ProbeColumn> columns;
  for (std::size_t index = 0; index < scene.probes.size(); ++index) {
    const Probe& probe = scene.probes[index];
    const std::string_view unit = unit_of(probe.kind, scene.dimensions);
    if (probe.kind == ProbeKind::pressure || probe.kind == ProbeKind::level ||
        probe.kind == ProbeKind::temperature) {
      columns.push_back({index, probe.name, unit});
      continue;
    }
    for (const char* axis : {"_x", "_y", "_z"}) columns.push_back({index, probe.name + axis, unit});
  }
  return columns;
}

}  // namespace slosh
