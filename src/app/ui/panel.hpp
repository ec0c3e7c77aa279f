#pragma once

#include <optional>

#include "app/sandbox.hpp"
#include "app/ui/benchmark_tab.hpp"
#include "app/ui/kernel_plot.hpp"
#include "app/ui/material_controls.hpp"
#include "app/ui/object_controls.hpp"
#include "app/ui/widgets.hpp"
#include "app/viewport.hpp"

namespace slosh {

/// The column left of the scene: playback, five tabs, and read-outs.
class Panel {
 public:
  void draw(Widgets& widgets, Sandbox& sandbox, Benchmarks& benchmarks, const Viewport& viewport);

 private:
  void draw_resolution(Widgets& widgets, Sandbox& sandbox);
  void draw_tabs(Widgets& widgets, Sandbox& sandbox, Benchmarks& benchmarks);

  std::size_t tab_ = 0;
  KernelPlot kernel_plot_;
  MaterialControls materials_;
  ObjectControls objects_;
  BenchmarkTab benchmark_tab_;
  std::optional<int> wanted_resolution_;  // shown until it has loaded
  bool dragging_resolution_ = false;      // it takes effect on release, since it restarts the scene
};

}  // namespace slosh
