#pragma once

#include "render/colour_map.hpp"
#include "render/lines.hpp"
#include "render/slice_samples.hpp"
#include "render/view.hpp"

namespace slosh {

/// What is shown on the plane through the tank: the heat map, the plane's outline and the arrows.
/// They are drawn over the fluid, which would otherwise hide them.
class Section {
 public:
  void draw(const FrameBuffers& frame, const Scene& scene, const View& view) const;

 private:
  void draw_heat_map(const FrameBuffers& frame, const View& view) const;
  void draw_arrows(const FrameBuffers& frame, const Scene& scene, const View& view) const;

  Program heat_map_{"heat_map.vert", "heat_map.frag"};
  Program tinted_map_{"heat_map.vert", "heat_map.frag", "TINTED"};
  Program arrows_{"arrow.vert", "arrow.frag"};
  SliceSamples samples_;
  ColourMap colour_map_;
  Lines lines_;
};

}  // namespace slosh
