#pragma once

#include <glm/vec3.hpp>
#include <optional>
#include <vector>

#include "scene/geometry/starting_solids.hpp"

namespace slosh {

/// Places for particles, a cell each, fitted to a shape's bounding box and to the walls around it.
/// Cells are whole numbers, held in doubles so that absurd sizes cannot overflow.
class Lattice {
 public:
  static constexpr double slack = 1e-3;  // spacings; absorbs the rounding of typed sizes

  /// A place as another shape sees it.
  struct Site {
    glm::dvec3 position;
    /// Decides which shape has it. The lattice's own particles count as within its box, and the
    /// vacancies of its top layer as above it, so that what rests on it leaves no gap.
    glm::dvec3 nominal;
    bool vacant;
  };

  Lattice(const Shape& shape, const Scene& scene, const StartingSolids& solids);

  const Shape& shape() const { return shape_; }
  const glm::dvec3& pitch() const { return pitch_; }
  /// How many it has along each axis, counting from 0.
  const glm::dvec3& cells() const { return cells_; }
  /// Of the cells, less those that a partly filled top layer leaves empty.
  double sites() const { return cells_.x * cells_.z * (cells_.y - 1 + top_share_); }
  glm::dvec3 middle_of(const glm::dvec3& cell) const { return first_ + cell * pitch_; }
  /// With its fraction.
  glm::dvec3 cell_at(const glm::dvec3& point) const { return (point - first_) / pitch_; }

  /// Of any cell, as the lattice goes on beyond its box as far as the domain's faces.
  std::optional<Site> site_of(const glm::dvec3& cell) const;

 private:
  void centre(const Box& bounds, int axis);
  void fit(const Box& box, const Box& domain, int axis);
  void fit_sideways(const Box& box, const Box& room, double spacing);
  void loosen(double floor, double spacing);
  void pour(const Cavity& cavity, double spacing);
  void keep_volume(const Box& box, double ceiling, double spacing);
  bool holds_column(const glm::dvec3& cell) const;
  std::optional<glm::dvec3> particle_of(const glm::dvec3& cell) const;

  Shape shape_;
  int dimensions_;
  Box bounds_;
  Box domain_;
  glm::dvec3 pitch_;
  glm::dvec3 first_{0};
  glm::dvec3 cells_{1};
  double top_share_ = 1;
  std::vector<std::optional<glm::dvec3>> packed_;  // of a fill, by cell
};

}  // namespace slosh
