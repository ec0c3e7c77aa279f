#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <utility>

#include "scene/lattice.hpp"

namespace slosh {

/// The particles that one shape takes from a lattice: those whose sites lie within it.
class Filling {
 public:
  using Visit = std::function<void(const glm::dvec3& cell, const glm::dvec3& position)>;

  Filling(const Shape& shape, std::shared_ptr<const Lattice> lattice, const Scene& scene);

  const Lattice& lattice() const { return *lattice_; }
  /// Holds all of its cells.
  const Box& reach() const { return reach_; }
  void for_each_particle(const Visit& visit) const;
  /// Whether the particle of `other` at `cell` and `position` would cut into one of these.
  bool displaces(const Filling& other, const glm::dvec3& cell, const glm::dvec3& position) const;

 private:
  /// The squared distance from a sphere's centre, and then a number that breaks ties.
  using Rank = std::pair<double, double>;

  Rank rank_of(const Sphere& sphere, const glm::dvec3& position) const;
  void keep_volume(const Sphere& sphere, double spacing);
  bool contains(const Lattice::Site& site) const;
  void visit_block(const glm::dvec3& low, const glm::dvec3& high, const Visit& visit,
                   bool within = false) const;

  Shape shape_;
  std::shared_ptr<const Lattice> lattice_;
  int dimensions_;
  bool is_guest_;  // the lattice was fitted to another shape
  glm::dvec3 low_{0};
  glm::dvec3 high_;  // one past its last cell
  Box reach_;
  Rank last_rank_{std::numeric_limits<double>::infinity(), 0};
};

}  // namespace slosh
