#include "app/probe_plots.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "render/colour_scale.hpp"
#include "scene/parameters.hpp"

namespace slosh {

std::vector<ProbePlot> probe_plots(const Scene& scene) {
  const std::vector<ProbeColumn> columns = probe_columns(scene);
  std::vector<ProbePlot> plots;
  std::map<ProbeKind, std::size_t> filling;  // the plot that the next probe of a kind joins
  for (std::size_t column = 0; column < columns.size();) {
    const Probe& probe = scene.probes.at(columns[column].probe);
    const auto& kind = choice_of(probe.kind);
    if (probe.kind == ProbeKind::pressure || probe.kind == ProbeKind::level ||
        probe.kind == ProbeKind::temperature) {
      if (!filling.contains(probe.kind) ||
          plots[filling[probe.kind]].curves.size() == ProbePlot::most_curves) {
        filling[probe.kind] = plots.size();
        plots.push_back({std::string(kind.label), columns[column].unit});
      }
      plots[filling[probe.kind]].curves.push_back({column++, probe.name});
      continue;
    }
    ProbePlot plot{probe.name == kind.name ? std::string(kind.label)
                                           : fmt::format("{}: {}", kind.label, probe.name),
                   columns[column].unit};
    for (std::size_t axis = 0; axis < 3; ++axis, ++column) {
      // In 2-D a torque is about z, and all else lies in the plane.
      if (scene.dimensions == 2 && (axis == 2) != (probe.kind == ProbeKind::torque)) continue;
      plot.curves.push_back({column, std::string(axis_names.at(axis))});
    }
    plots.push_back(plot);
  }
  return plots;
}

ValueAxis value_axis(const ProbePlot& plot, const ProbeHistory& history) {
  double low = std::numeric_limits<double>::infinity();
  double high = -low;
  for (std::size_t bucket = 0; bucket < history.size(); ++bucket) {
    for (const ProbeCurve& curve : plot.curves) {
      const ProbeHistory::Extremes extremes = history.extremes(bucket, curve.column);
      if (!std::isfinite(extremes.low) || !std::isfinite(extremes.high)) continue;
      low = std::min<double>(low, extremes.low);
      high = std::max<double>(high, extremes.high);
    }
  }
  if (low > high || (low == 0 && high == 0)) return {{0, 1}, 0.5};

  // A steady value would otherwise have its noise blown up to the whole height.
  const double span = std::max(high - low, 0.04 * std::max(-low, high));
  const double tick = round_step(span / 1.6);
  const double slack = 0.02;  // of a tick; a small undershoot does not earn a whole one
  const double first = std::floor(low / tick + slack);
  const double last = std::max(std::ceil(high / tick - slack), first + 1);
  return {{first * tick, last * tick}, tick};
}

}  // namespace slosh
