#include "scene/filling.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>
#include <numbers>

#include "scene/shapes.hpp"

namespace slosh {
namespace {

constexpr double tolerated_overlap = 0.02;  // of a cell
/// In cells: how far a site may be from its cell's middle, and a sphere's last from its surface.
constexpr double stray = 2;

bool is_empty(const glm::dvec3& low, const glm::dvec3& high) {
  return !glm::all(glm::lessThan(low, high));
}

}  // namespace

Filling::Filling(const Shape& shape, std::shared_ptr<const Lattice> lattice, const Scene& scene)
    : shape_(shape),
      lattice_(std::move(lattice)),
      dimensions_(scene.dimensions),
      is_guest_(shape != lattice_->shape()),
      high_(lattice_->cells()) {
  const Box bounds = bounding_box(shape, dimensions_);
  for (int axis = 0; is_guest_ && axis < dimensions_; ++axis) {
    low_[axis] = std::ceil(lattice_->cell_at(bounds.min)[axis] - stray);
    high_[axis] = std::floor(lattice_->cell_at(bounds.max)[axis] + stray) + 1;
  }
  reach_ = {lattice_->middle_of(low_ - 0.5), lattice_->middle_of(high_ - 0.5)};
  if (const auto* sphere = std::get_if<Sphere>(&shape)) keep_volume(*sphere, scene.spacing);
}

void Filling::for_each_particle(const Visit& visit) const {
  if (!is_empty(low_, high_)) visit_block(low_, high_, visit);
}

bool Filling::displaces(const Filling& other, const glm::dvec3& cell,
                        const glm::dvec3& position) const {
  glm::dvec3 first = cell;
  glm::dvec3 last = cell;
  if (other.lattice_ != lattice_) {
    const glm::dvec3 apart =
        0.5 * (1 - tolerated_overlap) * (other.lattice_->pitch() + lattice_->pitch());
    first = glm::ceil(lattice_->cell_at(position - apart));
    last = glm::floor(lattice_->cell_at(position + apart));
  }
  const glm::dvec3 low = glm::max(first, low_);
  const glm::dvec3 high = glm::min(last + 1.0, high_);
  if (is_empty(low, high)) return false;
  bool found = false;
  visit_block(low, high, [&](const glm::dvec3&, const glm::dvec3&) { found = true; });
  return found;
}

/// Ties are spread evenly, and opposite sites rank alike, which keeps the centre of mass in place.
Filling::Rank Filling::rank_of(const Sphere& sphere, const glm::dvec3& position) const {
  const glm::dvec3 offset = (position - sphere.center) / lattice_->pitch().x;
  const glm::dvec3 irrational{std::numbers::sqrt2, std::numbers::sqrt3, std::numbers::phi};
  return {std::round(glm::dot(offset, offset) / Lattice::slack),
          std::abs(std::remainder(glm::dot(glm::round(2.0 * offset), irrational), 1.0))};
}

/// Whole shells of sites would miss a small sphere's volume by several percent.
void Filling::keep_volume(const Sphere& sphere, double spacing) {
  std::vector<Rank> ranks;
  for_each_particle([&](const glm::dvec3&, const glm::dvec3& position) {
    ranks.push_back(rank_of(sphere, position));
  });
  if (ranks.empty()) return;
  const double wanted = volume(shape_, dimensions_) / std::pow(spacing, dimensions_);
  const auto last =
      ranks.begin() +
      static_cast<std::ptrdiff_t>(std::clamp(wanted, 1.0, static_cast<double>(ranks.size()))) - 1;
  std::ranges::nth_element(ranks, last);
  last_rank_ = *last;
}

bool Filling::contains(const Lattice::Site& site) const {
  if (const auto* sphere = std::get_if<Sphere>(&shape_))
    return rank_of(*sphere, site.position) <= last_rank_;
  if (const auto* fill = std::get_if<Fill>(&shape_); fill && fill->cavity) {
    return !is_guest_ ||
           (!site.vacant && site.nominal.y < fill->level - Lattice::slack * lattice_->pitch().y);
  }
  const bool is_box = std::holds_alternative<Box>(shape_);
  if (!is_guest_) return is_box || signed_distance(shape_, site.position, dimensions_) <= 0;
  // Nudged, so that a site on the face between two shapes goes to just one of them.
  glm::dvec3 point = site.nominal;
  for (int axis = 0; axis < dimensions_; ++axis)
    point[axis] += Lattice::slack * lattice_->pitch()[axis];
  return signed_distance(shape_, point, dimensions_) <= 0;
}

/// Halves the block until it is one cell, so that a thin, slanted shape costs only its particles.
void Filling::visit_block(const glm::dvec3& low, const glm::dvec3& high, const Visit& visit,
                          bool within) const {
  const glm::dvec3 size = high - low;
  if (size == glm::dvec3(1)) {
    const auto site = lattice_->site_of(low);
    if (site && (is_guest_ || !site->vacant) && (within || contains(*site)))
      visit(low, site->position);
    return;
  }
  if (!within && !std::holds_alternative<Box>(shape_) && !std::holds_alternative<Fill>(shape_)) {
    const glm::dvec3& pitch = lattice_->pitch();
    const double radius = 0.5 * glm::length((size - 1.0) * pitch) + stray * pitch.y;
    const double distance =
        signed_distance(shape_, lattice_->middle_of(0.5 * (low + high - 1.0)), dimensions_);
    if (distance > radius) return;
    within = distance < -radius;
  }
  const int axis = size.x >= std::max(size.y, size.z) ? 0 : (size.y >= size.z ? 1 : 2);
  glm::dvec3 lower_high = high;
  glm::dvec3 upper_low = low;
  lower_high[axis] = upper_low[axis] = low[axis] + std::floor(size[axis] / 2);
  visit_block(low, lower_high, visit, within);
  visit_block(upper_low, high, visit, within);
}

}  // namespace slosh
