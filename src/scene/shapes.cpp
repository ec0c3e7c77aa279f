#include "scene/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "scene/geometry/boxes.hpp"
#include "scene/geometry/cavity.hpp"
#include "scene/geometry/mesh_geometry.hpp"

namespace slosh {
namespace {

using std::numbers::pi;

Box bounds_of(const Box& box) { return box; }

Box bounds_of(const Sphere& sphere) {
  return {sphere.center - sphere.radius, sphere.center + sphere.radius};
}

Box bounds_of(const Cylinder& cylinder) {
  const glm::dvec3 axis = glm::normalize(cylinder.to - cylinder.from);
  const glm::dvec3 cap = cylinder.radius * glm::sqrt(glm::max(1.0 - axis * axis, 0.0));
  return {glm::min(cylinder.from, cylinder.to) - cap, glm::max(cylinder.from, cylinder.to) + cap};
}

double distance_to(const Box& box, const glm::dvec3& point, int dimensions) {
  const glm::dvec3 outside = glm::max(box.min - point, point - box.max);
  return std::max({outside.x, outside.y, dimensions == 3 ? outside.z : outside.y});
}

double distance_to(const Sphere& sphere, const glm::dvec3& point, int /*dimensions*/) {
  return glm::distance(point, sphere.center) - sphere.radius;
}

double distance_to(const Cylinder& cylinder, const glm::dvec3& point, int /*dimensions*/) {
  const double length = glm::distance(cylinder.to, cylinder.from);
  const glm::dvec3 axis = (cylinder.to - cylinder.from) / length;
  const double along = glm::dot(point - cylinder.from, axis);
  const double across = glm::distance(point, cylinder.from + along * axis);
  return std::max({across - cylinder.radius, -along, along - length});
}

double volume_of(const Box& box, int dimensions) {
  const glm::dvec3 size = box.max - box.min;
  return size.x * size.y * (dimensions == 3 ? size.z : 1);
}

double volume_of(const Sphere& sphere, int dimensions) {
  return pi * sphere.radius * sphere.radius * (dimensions == 3 ? sphere.radius * 4 / 3 : 1);
}

double volume_of(const Cylinder& cylinder, int dimensions) {
  const double section = cylinder.radius * (dimensions == 3 ? pi * cylinder.radius : 2);
  return section * glm::distance(cylinder.to, cylinder.from);
}

// Until `load_geometry` has seen them, meshes and fills are empty.

Box bounds_of(const Mesh& mesh) { return mesh.geometry ? mesh.geometry->bounds() : Box{}; }
Box bounds_of(const Fill& fill) { return fill.cavity ? fill.cavity->bounds() : Box{}; }

double distance_to(const Mesh& mesh, const glm::dvec3& point, int dimensions) {
  if (!mesh.geometry) return boxes::infinity;
  // The exact distance is slow to find from afar.
  const double reach = 0.05 * boxes::longest_side(bounds_of(mesh));
  return std::max(distance_to(bounds_of(mesh), point, dimensions),
                  mesh.geometry->nearest(point, reach).distance);
}

double distance_to(const Fill& fill, const glm::dvec3& point, int /*dimensions*/) {
  return fill.cavity ? fill.cavity->signed_distance(point) : boxes::infinity;
}

double volume_of(const Mesh& mesh, int /*dimensions*/) {
  return mesh.geometry ? mesh.geometry->volume() : 0;
}

double volume_of(const Fill& fill, int /*dimensions*/) {
  return fill.cavity ? fill.cavity->volume() : 0;
}

}  // namespace

Box bounding_box(const Shape& shape, int dimensions) {
  Box box = std::visit([](const auto& form) { return bounds_of(form); }, shape);
  if (dimensions == 2) box.min.z = box.max.z = 0;
  return box;
}

Box fluid_bounds(const Scene& scene) {
  if (scene.fluids.empty()) return scene.domain.bounds;
  Box all = bounding_box(scene.fluids.at(0).shape, scene.dimensions);
  for (const Fluid& fluid : scene.fluids) {
    all = boxes::around(all, bounding_box(fluid.shape, scene.dimensions));
  }
  return all;
}

double signed_distance(const Shape& shape, const glm::dvec3& point, int dimensions) {
  return std::visit([&](const auto& form) { return distance_to(form, point, dimensions); }, shape);
}

double volume(const Shape& shape, int dimensions) {
  return std::visit([&](const auto& form) { return volume_of(form, dimensions); }, shape);
}

}  // namespace slosh
