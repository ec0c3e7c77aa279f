#include "app/mouse_tool.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "app/droplet_numbers.hpp"
#include "simulation/calibration.hpp"

namespace slosh {

void MouseTool::adopt(const Scene& scene, bool has_tension) {
  const double fluid_size =
      std::pow(usual_particle_count(scene), 1.0 / scene.dimensions) * scene.spacing;
  usual_radius_ = 0.25 * fluid_size;
  // A grab has to take the whole of a drop, or it only tears a piece off.
  if (const Droplet drop = droplet_of(scene);
      has_tension && drop.source == Droplet::Source::sphere) {
    usual_radius_ = std::max(usual_radius_, 0.75 * drop.diameter);
  }
  smallest_radius_ = 2 * scene.spacing;
  largest_radius_ = std::max(2.4 * usual_radius_, 2 * smallest_radius_);
  // A reset keeps the radius that the user chose.
  set_radius(scene.domain.bounds == tank_ ? radius_ : usual_radius_);
  tank_ = scene.domain.bounds;
  release();
  grips_ = Grips(scene);
  next_hold_ = {};
  hold_.reset();
}

void MouseTool::set_radius(double radius) {
  radius_ = std::clamp(radius, smallest_radius_, largest_radius_);
}

void MouseTool::grow(double notches) { set_radius(radius_ * std::pow(1.12, notches)); }

/// Returns whether the last question has been answered. Asking only then keeps a slow simulation
/// from falling ever further behind.
bool MouseTool::point(const Pointer& pointer) {
  const Tool tool = pressed() && aim_ ? aim_->tool : tools.at(tool_).stroke.value_or(Tool::grab);
  Aim aim{pointer.view.camera, pointer.spot, tool, radius_, pointer.frame.tank};
  if (!pressed() && tool == Tool::grab) {
    aim.grip = grips_.find(aim.ray(), pointer.scene, pointer.frame,
                           shown_region(pointer.scene, pointer.view));
  }
  aim_ = aim;
  if (is_ready(next_hold_)) hold_ = next_hold_.get();
  return !next_hold_.valid();
}

void MouseTool::hover(const Pointer& pointer) {
  if (!tools.at(tool_).stroke) return hide();
  if (!point(pointer)) return;
  next_hold_ =
      runner_.ask([aim = *aim_](Simulation& simulation) { return find_hold(simulation, aim); });
}

void MouseTool::press(const Pointer& pointer) {
  if (!tools.at(tool_).stroke) {
    tilt_start_ = pointer.spot;
    return hide();
  }
  point(pointer);
  if (const std::optional<Grip>& grip = aim_->grip;
      grip && grip->kind == Highlight::Kind::emitter) {
    emitter_start_ = pointer.scene.emitters.at(grip->index).at;
    hold_ = Hold{grip->point, grip};
    next_hold_ = {};
    return;
  }
  hold_.reset();
  gesture_ = std::make_shared<Gesture>();
  send_move();
}

std::optional<EmitterMove> MouseTool::drag(const Pointer& pointer) {
  if (tilt_start_) {
    if (!next_hold_.valid() || is_ready(next_hold_)) {
      send_tilt(tilt_for_drag(pointer.view.camera, *tilt_start_, pointer.spot));
    }
    return std::nullopt;
  }
  if (!pressed()) return std::nullopt;
  if (point(pointer) && gesture_) send_move();
  if (!emitter_start_) return std::nullopt;
  const Grip& grip = hold_.value().grip.value();
  const glm::dvec3 shift = dragged_point(*aim_, grip.point, grip.room) - grip.point;
  return EmitterMove{grip.index, *emitter_start_ + shift};
}

void MouseTool::release() {
  if (gesture_) {
    runner_.ask([](Simulation& simulation) {
      simulation.release_tool();
      simulation.release_solid();
    });
  }
  if (tilt_start_) send_tilt(glm::dvec3(0));
  gesture_.reset();
  emitter_start_.reset();
  tilt_start_.reset();
}

void MouseTool::send_move() {
  next_hold_ = runner_.ask([gesture = gesture_, aim = *aim_](Simulation& simulation) {
    return gesture->move(simulation, aim);
  });
}

void MouseTool::send_tilt(const glm::dvec3& degrees) {
  next_hold_ = runner_.ask([degrees](Simulation& simulation) {
    simulation.tilt_tank(degrees);
    return std::optional<Hold>();
  });
}

std::optional<ToolMarker> MouseTool::marker(const RunnerState& state) const {
  if (!aim_ || highlight()) return std::nullopt;
  const bool active = gesture_ && state.tool_position;
  ToolMarker marker{stroke_at(*aim_, hold_ ? hold_->point : centre_of(tank_), *state.scene),
                    active};
  if (active) {
    marker.stroke.target = *state.tool_position;
  } else if (!hold_) {
    // Away from the tank there is nothing to act on, and a ring held at its wall would distract.
    const Camera& camera = aim_->camera;
    const double stray =
        glm::distance(camera.spot_of(aim_->tank(marker.stroke.target)), aim_->spot);
    if (stray * camera.half_height() * camera.distance() > radius_) return std::nullopt;
  }
  return marker;
}

std::optional<Highlight> MouseTool::highlight() const {
  if (!aim_ || !hold_ || !hold_->grip) return std::nullopt;
  return Highlight{hold_->grip->kind, hold_->grip->index, pressed()};
}

}  // namespace slosh
