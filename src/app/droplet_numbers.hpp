#pragma once

#include <string>

#include "scene/scene.hpp"

namespace slosh {

/// The size, speed and constants that a scene's dimensionless numbers are made of.
struct Droplet {
  enum class Source { sphere, nozzle, all_fluid };

  Source source = Source::all_fluid;
  std::string material;    // whose density and viscosity count
  double diameter = 0;     // m
  double first_speed = 0;  // m/s; the root mean square at the start
  double density = 0;      // kg/m^3
  double viscosity = 0;    // Pa s
  double tension = 0;      // N/m

  double reynolds(double speed) const;
  double weber(double speed) const;
  double capillary(double speed) const;
  double ohnesorge() const;
};

/// The first spherical fluid, or else the first emitter's jet, or else a ball of all the fluid.
/// A sphere inside another fluid has the tension between the two, and the denser one's constants.
Droplet droplet_of(const Scene& scene);

}  // namespace slosh
