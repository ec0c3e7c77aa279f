#pragma once

#include <array>
#include <future>
#include <memory>
#include <optional>
#include <string_view>

#include "app/gesture.hpp"
#include "render/view.hpp"
#include "simulation/runner.hpp"

namespace slosh {

struct ToolDescription {
  Tool value;
  std::string_view label;
  std::string_view help;
};

inline constexpr std::array<ToolDescription, 3> tools{{
    {Tool::grab, "Grab", "Drag to lift some fluid, and let go while moving to throw it."},
    {Tool::push, "Push", "Drag to shove the fluid aside."},
    {Tool::stir, "Stir", "Hold to spin the fluid around the cursor."},
}};

/// The window's side of the mouse tools. It never waits for the simulation.
class MouseTool {
 public:
  explicit MouseTool(Runner& runner) : runner_(runner) {}

  /// Ends any stroke, and suits the radius to `scene`.
  void adopt(const Scene& scene);

  void hover(const Camera& camera, glm::dvec2 spot);
  void press(const Camera& camera, glm::dvec2 spot);
  void drag(const Camera& camera, glm::dvec2 spot);
  void release();
  /// The cursor is elsewhere, or moving the camera.
  void hide() { aim_.reset(); }

  std::optional<ToolMarker> marker(const RunnerState& state) const;

  Tool tool() const { return tool_; }
  void select(Tool tool) { tool_ = tool; }

  // In metres.
  double radius() const { return radius_; }
  double usual_radius() const { return usual_radius_; }
  double smallest_radius() const { return smallest_radius_; }
  double largest_radius() const { return largest_radius_; }
  void set_radius(double radius);
  /// By notches of the wheel, or presses of a key.
  void grow(double notches);

 private:
  bool point(const Camera& camera, glm::dvec2 spot);
  void send_move();

  Runner& runner_;
  Tool tool_ = Tool::grab;
  double radius_ = 0;
  double usual_radius_ = 0;
  double smallest_radius_ = 0;
  double largest_radius_ = 0;
  Box tank_;

  std::optional<Aim> aim_;
  std::shared_ptr<Gesture> gesture_;  // while the button is down
  std::future<std::optional<glm::dvec3>> next_anchor_;
  std::optional<glm::dvec3> anchor_;
};

}  // namespace slosh
