#include "app/app.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>
#include <thread>

#include "app/mouse_controls.hpp"
#include "app/shortcuts.hpp"
#include "app/state_report.hpp"
#include "app/ui/gui.hpp"
#include "app/ui/overlays.hpp"
#include "app/ui/panel.hpp"
#include "app/window.hpp"
#include "core/errors.hpp"
#include "render/renderer.hpp"

namespace slosh {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

// ImGui measures a new window in one frame and shows it in the next.
constexpr int layout_frames = 2;

// Larger pictures have pixels too small for jagged edges to matter, and cost too much to enlarge.
constexpr int most_supersampled_pixels = 2'500'000;

class App {
 public:
  explicit App(const AppOptions& options);
  void run();

 private:
  Input wait_for_frame();
  void draw_frame(const Input& input, bool for_screenshot);
  void draw_scene(const DisplayScale& scale, const Viewport& viewport, bool for_screenshot);

  const AppOptions& options_;
  Window window_;
  bool software_renderer_ = is_software_renderer();
  Sandbox sandbox_;
  Gui gui_{window_};
  Renderer renderer_{[this](const std::string& text) { sandbox_.notify({text}); }};
  MouseControls mouse_;
  Widgets widgets_;
  Panel panel_;
  std::optional<StateReport> report_;

  std::shared_ptr<const Frame> uploaded_;
  std::uint64_t titled_load_ = 0;
  Input last_input_;
  Clock::time_point last_activity_ = Clock::now();
  Clock::time_point frame_start_ = Clock::now();
  double frame_interval_ = 0;  // s
};

App::App(const AppOptions& options)
    : options_(options), sandbox_(make_scene_menu(options, software_renderer_), options.backend) {
  if (const char* file = std::getenv("SLOSH_STATE_FILE")) report_.emplace(file);
}

void App::run() {
  const bool wants_screenshot = !options_.screenshot.empty();
  const std::optional<int> frames =
      wants_screenshot ? options_.frames.value_or(1) : options_.frames;
  int drawn = -layout_frames;
  while (!window_.close_requested()) {
    const Input input = wait_for_frame();
    if (window_.minimised() && !frames) continue;

    const bool last = frames && sandbox_.has_scene() && ++drawn >= *frames;
    draw_frame(input, last && wants_screenshot);
    if (last) return;
    window_.show_frame();
  }
  window_.hide();  // a slow step or load may still have to end
}

Input App::wait_for_frame() {
  // A software renderer shares the processor with the simulation. Others usually wait for the
  // screen.
  std::this_thread::sleep_until(frame_start_ + (software_renderer_ ? 33ms : 4ms));
  const RunnerState& state = sandbox_.state();
  if (!state.paused || !state.settled) last_activity_ = Clock::now();
  const bool idle = window_.minimised() || Clock::now() - last_activity_ > 1s;
  Input input = window_.poll(idle ? 0.25 : 0);

  const Clock::time_point now = Clock::now();
  if (input != last_input_) last_activity_ = now;
  last_input_ = input;
  frame_interval_ = std::chrono::duration<double>(now - frame_start_).count();
  frame_start_ = now;
  return input;
}

void App::draw_frame(const Input& input, bool for_screenshot) {
  const DisplayScale scale = window_.scale();
  gui_.begin_frame(scale, input);
  widgets_.begin_frame(scale);
  if (sandbox_.has_scene() && !gui_.wants_keys()) {
    for (const char32_t key : input.keys) press_key(sandbox_, key);
  }
  sandbox_.update(Viewport(scale, sandbox_.panel_shown).aspect(), frame_interval_);
  const Viewport viewport(scale, sandbox_.panel_shown && sandbox_.has_scene());

  if (sandbox_.has_scene()) {
    mouse_.apply(input, gui_.wants_mouse(), viewport, sandbox_);
    if (sandbox_.panel_shown) panel_.draw(widgets_, sandbox_, viewport);
  }
  draw_overlays(widgets_, sandbox_, viewport);

  const ImVec4 blank = ImGui::ColorConvertU32ToFloat4(palette::panel);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glClearColor(blank.x, blank.y, blank.z, blank.w);
  glClear(GL_COLOR_BUFFER_BIT);
  if (sandbox_.has_scene()) draw_scene(scale, viewport, for_screenshot);
  gui_.end_frame();

  if (for_screenshot) write_png(read_framebuffer(0, scale.framebuffer_size), options_.screenshot);
  if (report_ && sandbox_.has_scene()) report_->write(sandbox_, input, viewport, widgets_.places());
}

void App::draw_scene(const DisplayScale& scale, const Viewport& viewport, bool for_screenshot) {
  const RunnerState& state = sandbox_.state();
  if (state.loads != titled_load_) {
    titled_load_ = state.loads;
    window_.set_title(fmt::format("{} – Slosh", state.scene->name));
  }
  if (state.frame != uploaded_) {
    uploaded_ = state.frame;
    renderer_.upload(*uploaded_);
  }

  const glm::ivec2 size = viewport.pixel_size();
  const bool affordable = for_screenshot || !software_renderer_;
  const View view{sandbox_.camera(),
                  size,
                  static_cast<float>(scale.pixels_per_point),
                  affordable && size.x * size.y <= most_supersampled_pixels,
                  sandbox_.colours(),
                  for_screenshot ? std::nullopt : sandbox_.mouse_tool().marker(state)};
  renderer_.draw(*state.scene, view, 0, viewport.pixel_corner());
}

}  // namespace

int run_app(const AppOptions& options) {
  const std::filesystem::path folder = options.screenshot.parent_path();
  if (!folder.empty() && !std::filesystem::is_directory(folder)) {
    throw InputError(fmt::format(
        "cannot save the screenshot: there is no folder {}. Create it first.", folder.string()));
  }
  App(options).run();
  return EXIT_SUCCESS;
}

}  // namespace slosh
