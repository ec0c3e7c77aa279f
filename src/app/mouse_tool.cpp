#include "app/mouse_tool.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "scene/seeding.hpp"

namespace slosh {

void MouseTool::adopt(const Scene& scene) {
  const double fluid_size =
      std::pow(estimate_particle_count(scene), 1.0 / scene.dimensions) * scene.spacing;
  usual_radius_ = 0.25 * fluid_size;
  smallest_radius_ = 2 * scene.spacing;
  largest_radius_ = std::max(0.6 * fluid_size, 2 * smallest_radius_);
  // A reset keeps the radius that the user chose.
  set_radius(scene.domain.bounds == tank_ ? radius_ : usual_radius_);
  tank_ = scene.domain.bounds;
  release();
  next_anchor_ = {};
  anchor_.reset();
}

void MouseTool::set_radius(double radius) {
  radius_ = std::clamp(radius, smallest_radius_, largest_radius_);
}

void MouseTool::grow(double notches) { set_radius(radius_ * std::pow(1.12, notches)); }

/// Returns whether the last question has been answered. Asking only then keeps a slow simulation
/// from falling ever further behind.
bool MouseTool::point(const Camera& camera, glm::dvec2 spot) {
  aim_ = Aim{camera, spot, gesture_ && aim_ ? aim_->tool : tool_, radius_};
  if (is_ready(next_anchor_)) anchor_ = next_anchor_.get();
  return !next_anchor_.valid();
}

void MouseTool::hover(const Camera& camera, glm::dvec2 spot) {
  if (!point(camera, spot)) return;
  next_anchor_ =
      runner_.ask([aim = *aim_](Simulation& simulation) { return find_fluid(simulation, aim); });
}

void MouseTool::press(const Camera& camera, glm::dvec2 spot) {
  point(camera, spot);
  gesture_ = std::make_shared<Gesture>();
  send_move();
}

void MouseTool::drag(const Camera& camera, glm::dvec2 spot) {
  if (point(camera, spot) && gesture_) send_move();
}

void MouseTool::release() {
  if (gesture_) runner_.ask([](Simulation& simulation) { simulation.release_tool(); });
  gesture_.reset();
}

void MouseTool::send_move() {
  next_anchor_ = runner_.ask([gesture = gesture_, aim = *aim_](Simulation& simulation) {
    return gesture->move(simulation, aim);
  });
}

std::optional<ToolMarker> MouseTool::marker(const RunnerState& state) const {
  if (!aim_) return std::nullopt;
  const bool active = gesture_ && state.tool_position;
  ToolMarker marker{stroke_at(*aim_, anchor_.value_or(centre_of(tank_)), *state.scene), active};
  if (active) {
    marker.stroke.target = *state.tool_position;
  } else if (!anchor_) {
    // Away from the tank there is nothing to act on, and a ring held at its wall would distract.
    const double stray = glm::distance(aim_->camera.spot_of(marker.stroke.target), aim_->spot);
    if (stray * aim_->camera.half_height() * aim_->camera.distance() > radius_) return std::nullopt;
  }
  return marker;
}

}  // namespace slosh
