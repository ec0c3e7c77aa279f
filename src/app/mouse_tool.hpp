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
  std::optional<Tool> stroke;  // none for the tool that tilts the tank
  std::string_view label;
  std::string_view help;
};

inline constexpr std::array<ToolDescription, 7> tools{{
    {Tool::grab, "Grab", "Drag to lift some fluid, and let go while moving to throw it."},
    {Tool::push, "Push", "Drag to shove the fluid aside."},
    {Tool::stir, "Stir", "Hold to spin the fluid around the cursor."},
    {std::nullopt, "Tilt", "Drag to tilt the tank. Let go, and it levels again."},
    {Tool::heat, "Heat", "Hold to warm the fluid around the cursor."},
    {Tool::cool, "Cool", "Hold to chill the fluid around the cursor."},
    {Tool::dye, "Dye", "Drag to stain the fluid."},
}};

/// Those that move things come first.
inline constexpr std::size_t moving_tool_count = 4;

/// The cursor, and the picture under it.
struct Pointer {
  const Scene& scene;
  const FrameInfo& frame;
  const View& view;
  glm::dvec2 spot;
};

struct EmitterMove {
  std::size_t index = 0;
  glm::dvec3 to{0};
};

/// The window's side of the mouse tools. It never waits for the simulation.
class MouseTool {
 public:
  explicit MouseTool(Runner& runner) : runner_(runner) {}

  /// Ends any stroke, and suits the radius to `scene`.
  void adopt(const Scene& scene, bool has_tension);

  void hover(const Pointer& pointer);
  void press(const Pointer& pointer);
  /// An emitter's place is a key of the scene, so moving it is left to the caller.
  std::optional<EmitterMove> drag(const Pointer& pointer);
  void release();
  /// The cursor is elsewhere, or moving the camera.
  void hide() { aim_.reset(); }

  std::optional<ToolMarker> marker(const RunnerState& state) const;
  /// What is being dragged, or would be.
  std::optional<Highlight> highlight() const;

  /// The index in `tools`.
  std::size_t tool() const { return tool_; }
  void select(std::size_t tool) { tool_ = tool; }

  // In metres.
  double radius() const { return radius_; }
  double usual_radius() const { return usual_radius_; }
  double smallest_radius() const { return smallest_radius_; }
  double largest_radius() const { return largest_radius_; }
  void set_radius(double radius);
  /// By notches of the wheel, or presses of a key.
  void grow(double notches);

 private:
  bool pressed() const { return gesture_ || emitter_start_ || tilt_start_; }
  bool point(const Pointer& pointer);
  void send_move();
  void send_tilt(const glm::dvec3& degrees);

  Runner& runner_;
  std::size_t tool_ = 0;
  double radius_ = 0;
  double usual_radius_ = 0;
  double smallest_radius_ = 0;
  double largest_radius_ = 0;
  Box tank_;
  Grips grips_;

  std::optional<Aim> aim_;
  std::future<std::optional<Hold>> next_hold_;
  std::optional<Hold> hold_;

  // While the button is down, one of these is set.
  std::shared_ptr<Gesture> gesture_;
  std::optional<glm::dvec3> emitter_start_;
  std::optional<glm::dvec2> tilt_start_;
};

}  // namespace slosh
