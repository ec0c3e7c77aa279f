#pragma once

#include "app/ui/widgets.hpp"
#include "simulation/kernel_profile.hpp"

namespace slosh {

/// The kernel and its gradient, on an axis that stays fixed so that supports can be compared.
class KernelPlot {
 public:
  void draw(Widgets& widgets, const Scene& scene);

 private:
  KernelProfile profile_;
  SolverSettings solver_;
  int dimensions_ = 0;
};

}  // namespace slosh
