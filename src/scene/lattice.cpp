#include "scene/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "scene/geometry/packing.hpp"
#include "scene/shapes.hpp"

namespace slosh {

Lattice::Lattice(const Shape& shape, const Scene& scene, const StartingSolids& solids)
    : shape_(shape),
      dimensions_(scene.dimensions),
      bounds_(bounding_box(shape, dimensions_)),
      domain_(scene.domain.bounds),
      pitch_(scene.spacing) {
  if (const Fill* fill = std::get_if<Fill>(&shape); fill && fill->cavity) {
    pour(*fill->cavity, scene.spacing);
    return;
  }
  if (!std::holds_alternative<Box>(shape)) {
    for (int axis = 0; axis < dimensions_; ++axis) centre(bounds_, axis);
    return;
  }
  const Box room = solids.room_around(bounds_, slack * scene.spacing);
  fit_sideways(bounds_, room, scene.spacing);
  fit(bounds_, room, 1);
  if (glm::distance(pitch_, glm::dvec3(scene.spacing)) > slack * scene.spacing)
    keep_volume(bounds_, room.max.y, scene.spacing);
}

std::optional<Lattice::Site> Lattice::site_of(const glm::dvec3& cell) const {
  const glm::dvec3 inset = 2 * slack * pitch_;
  if (const auto particle = particle_of(cell)) {
    glm::dvec3 nominal = glm::clamp(*particle, bounds_.min + inset, bounds_.max - inset);
    if (dimensions_ == 2) nominal.z = 0;
    return Site{*particle, nominal, false};
  }
  Site site{middle_of(cell), middle_of(cell), true};
  for (int axis = 0; axis < dimensions_; ++axis) {
    const double at = site.position[axis];
    const double clearance = std::min(at - domain_.min[axis], domain_.max[axis] - at);
    if (clearance < wall_margin * pitch_[axis]) return std::nullopt;
  }
  if (cell.y >= cells_.y - 1 && holds_column(cell))
    site.nominal.y = std::max(site.nominal.y, bounds_.max.y + inset.y);
  return site;
}

bool Lattice::holds_column(const glm::dvec3& cell) const {
  return cell.x >= 0 && cell.x < cells_.x && cell.z >= 0 && cell.z < cells_.z;
}

/// Usually at the middle of its cell.
std::optional<glm::dvec3> Lattice::particle_of(const glm::dvec3& cell) const {
  if (!holds_column(cell) || cell.y < 0 || cell.y >= cells_.y) return std::nullopt;
  const double number = cell.x + cell.z * cells_.x;
  if (!packed_.empty()) {
    return packed_[static_cast<std::size_t>(number + cell.y * cells_.x * cells_.z)];
  }
  if (cell.y == cells_.y - 1 && !is_in_share(number, top_share_)) return std::nullopt;
  return middle_of(cell);
}

void Lattice::centre(const Box& bounds, int axis) {
  cells_[axis] = std::floor((bounds.max[axis] - bounds.min[axis]) / pitch_[axis] + slack);
  first_[axis] = 0.5 * (bounds.min[axis] + bounds.max[axis] - (cells_[axis] - 1) * pitch_[axis]);
}

/// A box lies flush against the walls that it touches, whatever the remainder of its size.
void Lattice::fit(const Box& box, const Box& domain, int axis) {
  double& pitch = pitch_[axis];
  const double size = box.max[axis] - box.min[axis];
  const bool at_low_wall = box.min[axis] - domain.min[axis] < slack * pitch;
  const bool at_high_wall = domain.max[axis] - box.max[axis] < slack * pitch;
  cells_[axis] = std::round(size / pitch);

  const bool spans_tank = at_low_wall && at_high_wall && axis != 1;
  if (spans_tank && cells_[axis] > 0) pitch = size / cells_[axis];
  const bool from_high_wall = at_high_wall && !at_low_wall;
  const double room =
      from_high_wall ? box.max[axis] - domain.min[axis] : domain.max[axis] - box.min[axis];
  cells_[axis] = std::min(cells_[axis], std::floor(room / pitch + slack));
  first_[axis] =
      from_high_wall ? box.max[axis] - (cells_[axis] - 0.5) * pitch : box.min[axis] + 0.5 * pitch;
}

void Lattice::fit_sideways(const Box& box, const Box& room, double spacing) {
  fit(box, room, 0);
  if (dimensions_ == 3) fit(box, room, 2);
  // Cells that were stretched sideways keep their volume.
  pitch_.y = std::pow(spacing, 3) / (pitch_.x * pitch_.z);
}

/// A distorted lattice sums to a higher density than its volume gives, so it starts looser.
void Lattice::loosen(double floor, double spacing) {
  const glm::dvec3 strain = pitch_ / spacing - 1.0;
  pitch_.y *= 1 + 0.6 * glm::dot(strain, strain);
  first_.y = floor + 0.5 * pitch_.y;
}

void Lattice::pour(const Cavity& cavity, double spacing) {
  fit_sideways(cavity.bounds(), cavity.bounds(), spacing);
  loosen(cavity.bounds().min.y, spacing);
  SurveyGrid grid{first_, pitch_, cells_, dimensions_};
  packed_ = pack(cavity, grid, spacing);
  cells_.y = grid.cells.y;
}

/// Stretched layers would round the depth differently, so the top one is only partly filled.
void Lattice::keep_volume(const Box& box, double ceiling, double spacing) {
  const double depth = std::round((box.max.y - box.min.y) / spacing) * spacing;
  const double layers = depth / pitch_.y;
  loosen(box.min.y, spacing);
  const double room = std::floor((ceiling - box.min.y) / pitch_.y + slack);
  cells_.y = std::min(std::ceil(layers), room);
  top_share_ = std::min(layers - (cells_.y - 1), 1.0);
}

}  // namespace slosh
