#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "app/mouse_tool.hpp"
#include "app/scene_menu.hpp"
#include "app/shown_look.hpp"
#include "simulation/runner.hpp"

namespace slosh {

struct Notice {
  std::string text;
  bool is_error = false;  // stays until it is dismissed
  double age = 0;         // s
};

/// The tank, or a thing in one of the scene's lists.
struct ScenePart {
  enum class Kind { tank, solid, emitter, drain };
  Kind kind = Kind::tank;
  std::size_t index = 0;
  bool operator==(const ScenePart&) const = default;
};

inline constexpr double video_rate = 30;  // frames per second

/// What the window shows, and what can be done to it. It knows nothing of GLFW, ImGui or GL.
class Sandbox {
 public:
  /// Starts loading the menu's first scene. `default_mode` is for scenes that name none.
  Sandbox(std::vector<MenuScene> menu, const BackendOptions& backend, ViewMode default_mode);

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
  /// For a picture of another shape than the window's.
  Camera camera_for(double aspect) const;
  /// Suits it to the picture's shape, unless the user has moved it.
  void fit_camera(double aspect);
  void move_camera(const Camera& moved);
  void reset_camera();

  const Look& look() const { return choices_.look(); }
  void change_look(const Look& changed);
  void colour_by(ColourField field);
  /// Makes what the chosen tool does visible, unless the user has since turned away from that.
  void reveal_tool();
  /// What frames must hold for that look.
  FrameRequest request() const { return request_for(scene_, look(), camera_); }
  /// Whether the current frame was captured for it.
  bool look_has_arrived() const;
  /// As near to that look as the current frame allows. Size, quality and marker are left open.
  View view() const { return shown_.view(camera_); }

  MouseTool& mouse_tool() { return mouse_tool_; }

  const std::vector<Notice>& notices() const { return notices_; }
  /// Also writes it to standard error.
  void notify(const Notice& notice);
  void dismiss_notices() { notices_.clear(); }

  bool plots_shown() const { return plots_wanted && state_.probes && !results_shown; }

  ScenePart selected;  // the one whose settings the panel shows
  bool panel_shown = true;
  bool plots_wanted = true;
  bool help_shown = false;
  bool results_shown = false;  // a benchmark's, in place of the scene
  bool screenshot_wanted = false;
  bool video_wanted = false;
  std::optional<double> video_length;  // s; while recording

 private:
  void restart(Scene scene);
  void report(const std::exception_ptr& failure);
  void adopt_loaded_scene();
  void send_request();
  void report_lost_solids(const RunnerState& before);

  std::vector<MenuScene> menu_;
  Runner runner_;
  RunnerState state_;
  Scene scene_;
  Scene initial_scene_;
  std::shared_ptr<const Scene> framed_;  // as it started, so that no change moves the camera
  Camera camera_;
  bool camera_moved_ = false;
  bool restarting_ = false;  // the last load asked for is of the current scene
  double aspect_ = 1;
  ViewChoices choices_;
  std::optional<ColourField> revealed_;  // for the last tool that needed one
  ShownLook shown_;
  std::optional<FrameRequest> sent_request_;
  double frame_age_ = 0;  // s
  MouseTool mouse_tool_{runner_};
  std::vector<Notice> notices_;
};

}  // namespace slosh
