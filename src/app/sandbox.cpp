#include "app/sandbox.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/scene_edits.hpp"
#include "simulation/calibration.hpp"

namespace slosh {
namespace {

constexpr double notice_lifetime = 12;  // s
constexpr std::size_t most_notices = 3;

/// The likeliest to be played with.
ScenePart first_part(const Scene& scene) {
  if (!scene.emitters.empty()) return {ScenePart::Kind::emitter};
  return scene.solids.empty() || scene.domain.motion ? ScenePart{}
                                                     : ScenePart{ScenePart::Kind::solid};
}

}  // namespace

Sandbox::Sandbox(std::vector<MenuScene> menu, const BackendOptions& backend, ViewMode default_mode)
    : menu_(std::move(menu)), runner_(backend), choices_(default_mode) {
  open(0);
}

void Sandbox::update(double aspect, double elapsed) {
  fit_camera(aspect);
  send_request();
  const RunnerState before = state_;
  // Taken first, so that the state includes whatever loaded before they happened.
  const std::vector<std::exception_ptr> failures = runner_.take_failures();
  state_ = runner_.take_state();
  if (state_.loads != before.loads) adopt_loaded_scene();
  for (const std::exception_ptr& failure : failures) report(failure);
  if (!has_scene()) return;

  // This also takes back a change that the simulation refused.
  if (state_.settled) scene_ = *state_.scene;
  if (state_.loads == before.loads) report_lost_solids(before);
  frame_age_ += elapsed;
  if (state_.frame != before.frame) {
    shown_.follow(state_, look(), state_.filmed ? 1 / video_rate : frame_age_);
    frame_age_ = 0;
  }
  for (Notice& notice : notices_) notice.age += elapsed;
  std::erase_if(notices_,
                [](const Notice& old) { return !old.is_error && old.age > notice_lifetime; });
}

void Sandbox::report(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const std::exception& error) {
    if (!has_scene()) throw;
    notify({error.what(), true});
  }
}

void Sandbox::report_lost_solids(const RunnerState& before) {
  for (std::size_t i = 0; i < state_.solids.size(); ++i) {
    if (!state_.solids[i].outside || before.solids.at(i).outside) continue;
    notify({fmt::format("“{}” has left the domain. R brings it back.", scene_.solids.at(i).name)});
  }
}

void Sandbox::adopt_loaded_scene() {
  scene_ = *state_.scene;
  framed_ = state_.scene;
  camera_ = camera_for(aspect_);
  if (!restarting_) {
    initial_scene_ = scene_;
    if (state_.loads == 1) menu_.front().title = scene_.name;
    selected = first_part(scene_);
    choices_.open(scene_);
    revealed_.reset();
    reset_camera();
  }
  mouse_tool_.adopt(scene_, state_.statistics.has_tension);
  shown_ = {};
  sent_request_.reset();
  std::erase_if(notices_, [](const Notice& old) { return old.is_error; });
}

void Sandbox::send_request() {
  if (!has_scene() || state_.loading || sent_request_ == request()) return;
  sent_request_ = request();
  runner_.set_request(*sent_request_);
}

void Sandbox::change_scene(const Scene& changed) {
  // While another scene is loading, these settings belong to the one on its way out.
  if (changed == scene_ || state_.loading) return;
  scene_ = changed;
  runner_.reconfigure(changed);
}

void Sandbox::open(std::size_t menu_index) {
  restarting_ = false;
  state_.loading = true;
  runner_.load(
      [make = menu_.at(menu_index).make, progress = runner_.progress()] { return make(progress); },
      [choices = choices_, aspect = aspect_, &runner = runner_](const Scene& scene) mutable {
        // By the time that the window hears of a brief scene, real time would have ended it.
        runner.set_playback_speed(usual_playback(scene));
        choices.open(scene);
        return request_for(scene, choices.look(), Camera(scene, aspect));
      });
  runner_.set_paused(false);
}

void Sandbox::reset() {
  if (!state_.loading) restart(scene_);
}

void Sandbox::set_resolution(int resolution) {
  Scene scene = at_resolution(scene_, resolution);
  // The panel may have narrowed a nozzle to what only the old spacing allows.
  for (Emitter& emitter : scene.emitters) {
    emitter.radius = std::max(emitter.radius, scene.spacing / 2);
  }
  restart(scene);
}

void Sandbox::restart(Scene scene) {
  restore_timing(scene, initial_scene_);
  restarting_ = true;
  state_.loading = true;
  runner_.load([scene] { return scene; }, [request = request()](const Scene&) { return request; });
}

void Sandbox::toggle_pause() {
  state_.paused = !state_.paused;
  runner_.set_paused(state_.paused);
}

void Sandbox::fit_camera(double aspect) {
  if (std::exchange(aspect_, aspect) != aspect && has_scene()) camera_ = camera_for(aspect);
}

void Sandbox::reset_camera() {
  camera_moved_ = false;
  camera_ = camera_for(aspect_);
}

void Sandbox::move_camera(const Camera& moved) {
  camera_ = moved;
  camera_moved_ = true;
}

Camera Sandbox::camera_for(double aspect) const {
  return camera_moved_ ? camera_ : Camera(*framed_, aspect);
}

void Sandbox::change_look(const Look& changed) {
  if (changed == look()) return;
  choices_.change(changed);
  shown_.follow(state_, look(), 0);
}

void Sandbox::colour_by(ColourField field) {
  Look changed = look();
  changed.view.colour = field;
  change_look(changed);
}

void Sandbox::reveal_tool() {
  if (mouse_tool_.tool() < moving_tool_count) return;
  const ColourField field = tools.at(mouse_tool_.tool()).stroke == Tool::dye
                                ? ColourField::material
                                : ColourField::temperature;
  const std::optional<ViewMode> mode = look().view.mode;
  if (std::exchange(revealed_, field) == field || !choices_.reveal(field)) return;
  shown_.follow(state_, look(), 0);
  if (look().view.mode != mode) {
    notify({"Particles now show the temperature. The View tab has the surfaces."});
  }
}

bool Sandbox::look_has_arrived() const {
  return state_.surface_refused || state_.frame->info().request == request();
}

void Sandbox::notify(const Notice& notice) {
  fmt::print(stderr, "slosh: {}\n", notice.text);
  std::erase_if(notices_, [&](const Notice& old) { return old.text == notice.text; });
  if (notices_.size() == most_notices) notices_.erase(notices_.begin());
  notices_.push_back(notice);
}

}  // namespace slosh
