#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "app/mouse_tool.hpp"
#include "app/scene_menu.hpp"
#include "render/view.hpp"
#include "simulation/runner.hpp"

namespace slosh {

struct Notice {
  std::string text;
  bool is_error = false;  // stays until it is dismissed
  double age = 0;         // s
};

/// What the window shows, and what can be done to it. It knows nothing of GLFW, ImGui or GL.
class Sandbox {
 public:
  /// Starts loading the menu's first scene.
  Sandbox(std::vector<MenuScene> menu, const BackendOptions& backend);

  /// Catches up with the simulation, `elapsed` seconds after the last call. If the first scene
  /// failed to load there is nothing to show, and this throws the reason.
  void update(double aspect, double elapsed);

  bool has_scene() const { return state_.scene != nullptr; }
  const RunnerState& state() const { return state_; }
  Runner& runner() { return runner_; }

  /// With the changes that are still on their way to the simulation.
  const Scene& scene() const { return scene_; }
  /// As it was opened from the menu.
  const Scene& initial_scene() const { return initial_scene_; }
  void change_scene(const Scene& changed);

  const std::vector<MenuScene>& menu() const { return menu_; }
  void open(std::size_t menu_index);
  /// These start again from time 0, keeping the settings.
  void reset();
  void set_resolution(int resolution);

  void toggle_pause();

  const Camera& camera() const { return camera_; }
  void move_camera(const Camera& moved);
  void reset_camera() { camera_moved_ = false; }

  const ColourScale& colours() const { return colours_; }
  void colour_by(ColourField field);

  MouseTool& mouse_tool() { return mouse_tool_; }

  const std::vector<Notice>& notices() const { return notices_; }
  /// Also writes it to standard error.
  void notify(const Notice& notice);
  void dismiss_notices() { notices_.clear(); }

  bool panel_shown = true;
  bool help_shown = false;

 private:
  void restart(const Scene& scene);
  void report(const std::exception_ptr& failure);
  void adopt_loaded_scene();
  void follow_colour_range(double elapsed);

  std::vector<MenuScene> menu_;
  Runner runner_;
  RunnerState state_;
  Scene scene_;
  Scene initial_scene_;
  Camera camera_;
  bool camera_moved_ = false;
  bool restarting_ = false;  // the last load asked for is of the current scene
  ColourScale colours_;
  double frame_age_ = 0;  // s
  MouseTool mouse_tool_{runner_};
  std::vector<Notice> notices_;
};

}  // namespace slosh
