#include "scene/seeding.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vector_relational.hpp>

#include "scene/geometry/packing.hpp"
#include "scene/geometry/starting_solids.hpp"

namespace slosh {
namespace {

constexpr double slack = 1e-3;              // spacings; absorbs the rounding of typed sizes
constexpr double tolerated_overlap = 0.02;  // of a cell

/// The cells of one fluid. A particle sits at the centre of each cell whose centre is in the shape.
class Lattice {
 public:
  Lattice(const Shape& shape, const Scene& scene, const StartingSolids& solids)
      : shape_(shape), dimensions_(scene.dimensions), pitch_(scene.spacing) {
    const Box bounds = bounding_box(shape, dimensions_);
    if (const Fill* fill = std::get_if<Fill>(&shape); fill && fill->cavity) {
      pour(*fill->cavity, scene.spacing);
      return;
    }
    if (!is_box()) {
      for (int axis = 0; axis < dimensions_; ++axis) centre(bounds, axis);
      return;
    }
    const Box room = solids.room_around(bounds, slack * scene.spacing);
    fit_sideways(bounds, room, scene.spacing);
    fit(bounds, room, 1);
    if (glm::distance(pitch_, glm::dvec3(scene.spacing)) > slack * scene.spacing)
      keep_volume(bounds, room.max.y, scene.spacing);
  }

  template <class Visit>
  void for_each_particle(const Visit& visit) const {
    if (cells_.x * cells_.y * cells_.z > 0) visit_block(glm::dvec3(0), cells_, visit);
  }

  /// Whether a cell of size `pitch` around `point` cuts into one of this lattice's particles.
  bool overlaps(const glm::dvec3& point, const glm::dvec3& pitch) const {
    const glm::dvec3 reach = 0.5 * (1 - tolerated_overlap) * (pitch + pitch_);
    const glm::dvec3 low = glm::max(glm::ceil((point - reach - first_) / pitch_), 0.0);
    const glm::dvec3 high = glm::min(glm::floor((point + reach - first_) / pitch_) + 1.0, cells_);
    bool found = false;
    if (glm::all(glm::lessThan(low, high))) {
      visit_block(low, high, [&](const glm::dvec3&) { found = true; });
    }
    return found;
  }

  double estimated_count() const {
    const double cells = cells_.x * cells_.y * cells_.z;
    if (is_box()) return cells;
    return std::min(cells, volume(shape_, dimensions_) / std::pow(pitch_.x, dimensions_));
  }

  const glm::dvec3& pitch() const { return pitch_; }

 private:
  bool is_box() const { return std::holds_alternative<Box>(shape_); }

  void centre(const Box& bounds, int axis) {
    cells_[axis] = std::floor((bounds.max[axis] - bounds.min[axis]) / pitch_[axis] + slack);
    first_[axis] = 0.5 * (bounds.min[axis] + bounds.max[axis] - (cells_[axis] - 1) * pitch_[axis]);
  }

  /// A box lies flush against the walls that it touches, whatever the remainder of its size.
  void fit(const Box& box, const Box& domain, int axis) {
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

  void fit_sideways(const Box& box, const Box& room, double spacing) {
    fit(box, room, 0);
    if (dimensions_ == 3) fit(box, room, 2);
    // Cells that were stretched sideways keep their volume.
    pitch_.y = std::pow(spacing, 3) / (pitch_.x * pitch_.z);
  }

  /// A distorted lattice sums to a higher density than its volume gives, so it starts looser.
  void loosen(double floor, double spacing) {
    const glm::dvec3 strain = pitch_ / spacing - 1.0;
    pitch_.y *= 1 + 0.6 * glm::dot(strain, strain);
    first_.y = floor + 0.5 * pitch_.y;
  }

  void pour(const Cavity& cavity, double spacing) {
    fit_sideways(cavity.bounds(), cavity.bounds(), spacing);
    loosen(cavity.bounds().min.y, spacing);
    SurveyGrid grid{first_, pitch_, cells_, dimensions_};
    packed_ = pack(cavity, grid, spacing);
    cells_.y = grid.cells.y;
  }

  /// Stretched layers would round the depth differently, so the top one is only partly filled.
  void keep_volume(const Box& box, double ceiling, double spacing) {
    const double depth = std::round((box.max.y - box.min.y) / spacing) * spacing;
    const double layers = depth / pitch_.y;
    loosen(box.min.y, spacing);
    const double room = std::floor((ceiling - box.min.y) / pitch_.y + slack);
    cells_.y = std::min(std::ceil(layers), room);
    top_share_ = std::min(layers - (cells_.y - 1), 1.0);
  }

  /// Usually at the `middle` of its cell.
  std::optional<glm::dvec3> particle_of(const glm::dvec3& cell, const glm::dvec3& middle) const {
    const double number = cell.x + cell.z * cells_.x;
    if (!packed_.empty()) {
      return packed_[static_cast<std::size_t>(number + cell.y * cells_.x * cells_.z)];
    }
    if (cell.y == cells_.y - 1 && !is_in_share(number, top_share_)) return std::nullopt;
    return middle;
  }

  /// Halves the block until it is one cell, so that a thin, slanted shape costs only its particles.
  template <class Visit>
  void visit_block(const glm::dvec3& low, const glm::dvec3& high, const Visit& visit,
                   bool within = false) const {
    const glm::dvec3 size = high - low;
    const glm::dvec3 middle = first_ + 0.5 * (low + high - 1.0) * pitch_;
    const double radius = 0.5 * glm::length((size - 1.0) * pitch_);
    if (!within && !is_box() && packed_.empty()) {
      const double distance = signed_distance(shape_, middle, dimensions_);
      if (distance > radius) return;
      within = distance < -radius;
    }
    if (radius == 0) {
      if (const auto particle = particle_of(low, middle)) visit(*particle);
      return;
    }
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : (size.y >= size.z ? 1 : 2);
    glm::dvec3 lower_high = high;
    glm::dvec3 upper_low = low;
    lower_high[axis] = upper_low[axis] = low[axis] + std::floor(size[axis] / 2);
    visit_block(low, lower_high, visit, within);
    visit_block(upper_low, high, visit, within);
  }

  Shape shape_;
  int dimensions_;
  glm::dvec3 pitch_;
  glm::dvec3 first_{0};
  double top_share_ = 1;
  std::vector<std::optional<glm::dvec3>> packed_;  // of a fill, by cell
  glm::dvec3 cells_{1};  // whole numbers; doubles, so that absurd sizes cannot overflow
};

}  // namespace

Seeding seed_particles(const Scene& scene) {
  Seeding seeding;
  const StartingSolids solids(scene);
  std::vector<Lattice> earlier;
  for (const Fluid& fluid : scene.fluids) {
    const Lattice lattice(fluid.shape, scene, solids);
    const Box bounds = bounding_box(fluid.shape, scene.dimensions);
    const glm::dvec3 pivot = 0.5 * (bounds.min + bounds.max);
    const glm::dvec3 spin = glm::radians(fluid.spin);
    lattice.for_each_particle([&](const glm::dvec3& point) {
      const auto takes_space = [&](const Lattice& other) {
        return other.overlaps(point, lattice.pitch());
      };
      if (!solids.is_free(point, lattice.pitch()) ||
          std::any_of(earlier.begin(), earlier.end(), takes_space)) {
        ++seeding.overlaps_removed;
      } else {
        seeding.particles.push_back(
            {point, fluid.velocity + glm::cross(spin, point - pivot), earlier.size()});
      }
    });
    earlier.push_back(lattice);
  }
  return seeding;
}

double estimate_particle_count(const Scene& scene) {
  double count = 0;
  const StartingSolids solids(scene);
  for (const Fluid& fluid : scene.fluids) {
    count += std::holds_alternative<Fill>(fluid.shape)
                 ? volume(fluid.shape, scene.dimensions) / std::pow(scene.spacing, scene.dimensions)
                 : Lattice(fluid.shape, scene, solids).estimated_count();
  }
  return count;
}

}  // namespace slosh
