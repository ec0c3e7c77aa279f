#pragma once

#include <string>
#include <vector>

#include "app/sandbox.hpp"
#include "app/ui/widgets.hpp"

namespace slosh {

struct LegendTick {
  double fraction;  // of the way along the colour bar
  std::string label;
};

struct LegendAxis {
  std::vector<LegendTick> ticks;  // at round values
  std::string unit;
};

LegendAxis legend_axis(const ColourScale& colours);

/// The choice of quantity, and its colour bar.
void draw_legend(Widgets& widgets, Sandbox& sandbox);

}  // namespace slosh
