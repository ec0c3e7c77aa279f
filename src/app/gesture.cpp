#include "app/gesture.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

namespace slosh {
namespace {

constexpr int rays_per_ring = 6;

/// Upright, so that dragging up lifts straight up; but facing a camera that looks steeply down.
glm::dvec3 drag_plane_normal(const Camera& camera) {
  const glm::dvec3 back = camera.axes()[2];
  return std::abs(back.y) > 0.75 ? back : glm::dvec3(back.x, 0, back.z);
}

/// Casts a ray that is moved `aside` from the cursor's, in radii.
std::optional<glm::dvec3> pick_inside(Simulation& simulation, const Aim& aim, glm::dvec3 aside) {
  const Ray ray = aim.camera.ray_through(aim.spot);
  const auto hit = simulation.pick({ray.origin + aim.radius * aside, ray.direction});
  if (!hit) return std::nullopt;
  // A tool centred on the surface would be half empty. A ray that had to move aside only grazes the
  // fluid, whose bulk lies further that way.
  const glm::dvec3 inward = glm::normalize(ray.direction + 3.0 * aside);
  const Box& tank = simulation.scene().domain.bounds;
  return glm::clamp(*hit + 0.4 * aim.radius * inward, tank.min, tank.max);
}

}  // namespace

std::optional<glm::dvec3> find_fluid(Simulation& simulation, const Aim& aim) {
  if (const auto hit = pick_inside(simulation, aim, glm::dvec3(0))) return hit;

  for (const double reach : {0.35, 0.75}) {
    for (int i = 0; i < rays_per_ring; ++i) {
      // Below comes first, since that is where fluid usually is.
      const double angle = 2 * std::numbers::pi * i / rays_per_ring;
      const glm::dvec3 aside = aim.camera.axes() * glm::dvec3(std::sin(angle), -std::cos(angle), 0);
      if (const auto hit = pick_inside(simulation, aim, reach * aside)) return hit;
    }
  }
  return std::nullopt;
}

ToolStroke stroke_at(const Aim& aim, glm::dvec3 anchor, const Scene& scene) {
  const Ray ray = aim.camera.ray_through(aim.spot);
  const glm::dvec3 normal = drag_plane_normal(aim.camera);
  const double travel = glm::dot(anchor - ray.origin, normal) / glm::dot(ray.direction, normal);
  const glm::dvec3 target =
      std::isfinite(travel) && travel > 0 ? ray.origin + travel * ray.direction : anchor;
  const Box& tank = scene.domain.bounds;
  return {aim.tool, glm::clamp(target, tank.min, tank.max), aim.radius,
          aim.camera.flat() ? glm::dvec3(0, 0, 1) : glm::dvec3(0, 1, 0)};
}

glm::dvec3 centre_of(const Box& box) { return (box.min + box.max) / 2.0; }

std::optional<glm::dvec3> Gesture::move(Simulation& simulation, const Aim& aim) {
  const Scene& scene = simulation.scene();
  if (!anchor_) {
    anchor_ = find_fluid(simulation, aim);
    if (aim.tool != Tool::grab) {
      anchor_ = anchor_.value_or(centre_of(scene.domain.bounds));
    } else if (anchor_) {
      // It takes hold where the fluid is, which after a near miss is not under the cursor.
      simulation.apply_tool({Tool::grab, *anchor_, aim.radius});
    }
  }
  if (anchor_) simulation.apply_tool(stroke_at(aim, *anchor_, scene));
  return anchor_;
}

}  // namespace slosh
