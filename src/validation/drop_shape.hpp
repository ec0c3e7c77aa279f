#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "simulation/simulation.hpp"

namespace slosh {

/// Measures of all of a 3-D scene's fluid as one drop, in metres.
class DropShape {
 public:
  explicit DropShape(Simulation& simulation);

  /// Of a sphere of its volume.
  double radius() const { return radius_; }
  /// About the share of the radius by which it is drawn out along y.
  double elongation() const;
  /// 1 for a cube that is square to the axes, and 0 for a sphere.
  double squareness() const;
  /// From its centre to the far side of the farthest particle.
  double reach() const;
  /// Its largest radius about the y axis, leaving out the outermost 1% as spray.
  double equator() const;
  /// The y of the lowest particle.
  double lowest() const;
  /// In degrees: that of the spherical cap on the plane y = 0 with the same ratio of height to
  /// width.
  double contact_angle() const;
  /// In Pa, within 0.6 of its radius.
  double inner_pressure() const;

 private:
  glm::dvec3 mean_squares() const;

  std::vector<Particle> particles_;  // about the centre
  glm::dvec3 centre_;
  double spacing_;
  double radius_;
};

}  // namespace slosh
