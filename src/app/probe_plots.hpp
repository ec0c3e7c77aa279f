#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/parameter.hpp"
#include "simulation/probe_history.hpp"

namespace slosh {

struct ProbeCurve {
  std::size_t column = 0;
  std::string name;
};

/// Curves that share their axes.
struct ProbePlot {
  static constexpr std::size_t most_curves = 4;

  std::string title;
  std::string_view unit;
  std::vector<ProbeCurve> curves;
};

/// Pressures share plots, and so do levels and temperatures. A vector has its own.
std::vector<ProbePlot> probe_plots(const Scene& scene);

/// Round ends around all that the history holds of the plot's curves.
struct ValueAxis {
  Interval range;
  double tick = 1;
};
ValueAxis value_axis(const ProbePlot& plot, const ProbeHistory& history);

}  // namespace slosh
