#include "scene/geometry/mesh_geometry.hpp"

#include <fmt/core.h>

#include "core/errors.hpp"
#include "scene/geometry/boxes.hpp"
#include "scene/geometry/mesh_surface.hpp"
#include "scene/geometry/section.hpp"
#include "scene/geometry/simplification.hpp"
#include "scene/geometry/topology.hpp"

namespace slosh {
namespace {

std::shared_ptr<const MeshSurface> surface_of(RepairedMesh mesh) {
  simplify(mesh, {.triangles = 20'000, .tolerance = 1e-3, .estimate = 1e-4});
  // That keeps the noise of a scan.
  simplify(mesh, {.triangles = 200'000, .tolerance = 1e-3, .estimate = 1e-3});
  return std::make_shared<MeshSurface>(std::move(mesh), 3);
}

double metres_per(LengthUnit unit) {
  constexpr std::array metres{1.0, 0.01, 0.001, 0.0254};
  return metres.at(static_cast<std::size_t>(unit));
}

/// Degenerate triangles can seal a seam, but they do not count towards the size.
Box bounds_of_area(const TriangleMesh& mesh) {
  Box bounds = boxes::nothing;
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
    const Facet facet = facet_of(mesh, i);
    if (facet.is_degenerate()) continue;
    for (const auto& corner : {facet.a, facet.b, facet.c}) boxes::include(bounds, corner);
  }
  return bounds;
}

[[noreturn]] void refuse_empty() {
  throw InputError("has no triangles with an area. Export its faces, not only points or lines.");
}

}  // namespace

MeshModel make_model(TriangleMesh mesh, std::string_view name, const Progress& progress) {
  const auto report = [&](double share) {
    if (progress) progress(fmt::format("Repairing {}", name), share);
  };
  report(0);
  const Box bounds = bounds_of_area(mesh);
  if (bounds == boxes::nothing) refuse_empty();
  MeshModel model{.middle = boxes::middle(bounds), .size = boxes::longest_side(bounds)};
  for (glm::dvec3& vertex : mesh.vertices) {
    vertex = (glm::clamp(vertex, bounds.min, bounds.max) - model.middle) / model.size;
  }
  weld(mesh);
  report(0.2);
  RepairedMesh repaired = repair(std::move(mesh));
  if (repaired.triangles.empty()) refuse_empty();
  report(0.3);
  model.surface = surface_of(std::move(repaired));
  report(1);
  return model;
}

MeshGeometry::MeshGeometry(MeshModel model, const Mesh& keys, bool container, int dimensions)
    : model_(std::move(model)),
      keys_(keys),
      container_(container),
      dimensions_(dimensions),
      surface_(model_.surface),
      scale_(keys.size.value_or(model_.size * metres_per(keys.units) * keys.scale.value_or(1))) {
  keys_.geometry.reset();
  const glm::dmat3 upright =
      keys.up == UpAxis::z ? glm::dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::dmat3(1);
  pose_ = {rotation_from_degrees(keys.rotation) * upright, keys.position};
  if (!keys.size) pose_.shift = pose_(scale_ / model_.size * model_.middle);
  if (container) open_mouth(upright);
  if (dimensions == 2) take_section();
  bounds_ = measure_bounds({});
}

/// A small hole in the top of a container is there to pour through.
void MeshGeometry::open_mouth(const glm::dmat3& upright) {
  constexpr double upwards = 0.95;
  const std::optional<Rim>& mouth = model_.surface->mesh().mouth;
  if (!mouth) return;
  if (!((upright * mouth->direction).y > upwards ||
        (pose_.rotation * mouth->direction).y > upwards)) {
    return;
  }
  surface_ = surface_of({mouth->bottle});
}

void MeshGeometry::take_section() {
  constexpr double shrink = 1 / 1.75;  // so that it fits the unit cube however it is turned
  const double scale = scale_ / shrink;
  // A little towards the middle, so that a face which lies in the plane counts as material.
  const double z = -pose_.shift.z / scale + std::copysign(3e-7, pose_.shift.z);
  RepairedMesh section = cut_section(surface_->mesh(), shrink * pose_.rotation, z);
  if (section.triangles.empty()) {
    Box reach = boxes::nothing;
    for (const auto& vertex : surface_->mesh().vertices) {
      boxes::include(reach, pose_(scale_ * vertex));
    }
    throw InputError(fmt::format(
        "has no section at z = 0, where a 2-D scene lies: in z it runs from {:.4g} to {:.4g} m. "
        "Use a mesh with depth, and give its `size`, which puts its middle in the plane.",
        reach.min.z, reach.max.z));
  }
  surface_ = std::make_shared<MeshSurface>(std::move(section), 2);
  scale_ = scale;
  pose_ = {.shift = {pose_.shift.x, pose_.shift.y, 0}};
}

bool MeshGeometry::is_placed_for(const Mesh& keys, bool container, int dimensions) const {
  return keys == keys_ && container == container_ && dimensions == dimensions_;
}

Box MeshGeometry::measure_bounds(const Pose& pose) const {
  const Pose whole = pose * pose_;
  Box box = boxes::nothing;
  for (const auto& vertex : surface_->mesh().vertices) boxes::include(box, whole(scale_ * vertex));
  if (dimensions_ == 2) box.min.z = box.max.z = 0;
  return box;
}

Box MeshGeometry::bounds(const Pose& pose) const {
  return pose == Pose{} ? bounds_ : measure_bounds(pose);
}

bool MeshGeometry::is_vessel() const { return surface_->is_vessel(); }

glm::dvec3 MeshGeometry::to_surface(const glm::dvec3& point) const {
  glm::dvec3 local = (point - pose_.shift) * pose_.rotation / scale_;
  if (dimensions_ == 2) local.z = 0;
  return local;
}

NearestWall MeshGeometry::nearest(const glm::dvec3& point, double reach) const {
  NearestWall wall = surface_->nearest(to_surface(point), reach / scale_);
  if (dimensions_ == 2) wall.normal = glm::normalize(wall.normal * glm::dvec3(1, 1, 0));
  return {scale_ * wall.distance, pose_.rotation * wall.normal};
}

std::vector<Crossing> MeshGeometry::crossings(const glm::dvec3& origin,
                                              const glm::dvec3& direction) const {
  return surface_->crossings(to_surface(origin), direction * pose_.rotation / scale_);
}

Moments MeshGeometry::moments(double shell, bool hollow) const {
  return surface_->moments(shell / scale_, hollow).placed(pose_, scale_, dimensions_);
}

TriangleMesh MeshGeometry::triangles(double tolerance, double depth) const {
  TriangleMesh mesh;
  if (dimensions_ == 2) {
    mesh = extrude_section(surface_->mesh(), depth / scale_);
  } else {
    mesh = {surface_->mesh().vertices, surface_->mesh().triangles};
    const double share = std::min(tolerance / scale_, 0.02);  // so that it keeps its looks
    simplify(mesh, {1000, share, share / 2});
  }
  for (glm::dvec3& vertex : mesh.vertices) vertex = pose_(scale_ * vertex);
  return mesh;
}

}  // namespace slosh
