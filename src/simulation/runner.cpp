#include "simulation/runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/errors.hpp"

namespace slosh {
namespace {

using Clock = Pacer::Clock;

// However fast frames are taken, stepping gets this many times as long as capturing.
constexpr int stepping_per_capture = 2;

struct LoadAbandoned : std::exception {};

/// How far ahead the next step may end. Calm or very large scenes allow steps so long that they
/// would jerk and ignore the mouse. Short steps get a distant limit, which hardly rounds them.
double step_horizon(double last_step, double playback_speed) {
  const double smooth_step = playback_speed / 60;
  return last_step > 0 && last_step < 0.45 * smooth_step ? 16 * smooth_step : smooth_step;
}

}  // namespace

Runner::Runner(BackendOptions backend)
    : backend_(std::move(backend)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Runner::load(std::function<Scene()> make_scene,
                  std::function<FrameRequest(const Scene&)> request_for) {
  submit({Kind::load,
          [this, make_scene = std::move(make_scene), request_for = std::move(request_for)] {
            Simulation loaded(make_scene(), backend_, progress());
            auto scene = std::make_shared<const Scene>(loaded.scene());
            const FrameRequest request = request_for ? request_for(*scene) : FrameRequest{};
            // From here on the scene has a frame, even if capturing what was asked for fails.
            draft_.frame = loaded.capture();
            draft_.scene = std::move(scene);
            draft_.device = loaded.device();
            simulation_ = std::move(loaded);
            request_ = request;
            refused_.reset();
            history_.reset();
            attempt([this] { sample_probes(); }, true);
            attempt([this] { capture(); }, true);
            ++draft_.loads;
            pacer_.restart(Clock::now());
          }});
}

Progress Runner::progress() {
  return [this](std::string_view task, double share) {
    const std::lock_guard lock(mutex_);
    if (stop_.stop_requested() || load_is_queued()) throw LoadAbandoned();
    state_.loading_task = task;
    state_.loading_share = share;
  };
}

void Runner::reconfigure(Scene changed) {
  submit({Kind::reconfigure, [this, changed = std::move(changed)] {
            simulation_.value().reconfigure(changed);
            if (changed.probes != draft_.scene->probes) history_.reset();
            draft_.scene = std::make_shared<const Scene>(simulation_->scene());
            frame_outdated_ = true;
          }});
}

void Runner::set_paused(bool paused) {
  {
    // The flag changes at once, so that the button answers even during a slow step.
    const std::lock_guard lock(mutex_);
    state_.paused = paused;
  }
  submit({Kind::control, [this] { pacer_.restart(Clock::now()); }});
}

void Runner::step_once() {
  set_paused(true);
  submit({Kind::control, [this] { step(); }});
}

void Runner::set_playback_speed(double speed) {
  const std::lock_guard lock(mutex_);
  state_.playback_speed = speed;
}

void Runner::set_request(const FrameRequest& request) {
  submit({Kind::request,
          [this, request] { frame_outdated_ |= std::exchange(request_, request) != request; }});
}

void Runner::film(double frames_per_second) {
  submit({Kind::control, [this, frames_per_second] {
            film_rate_ = frames_per_second;
            next_film_time_ = 0;
            frame_outdated_ = true;
          }});
}

RunnerState Runner::take_state() {
  const std::lock_guard lock(mutex_);
  if (!std::exchange(frame_taken_, true)) wake_.notify_one();
  return state_;
}

RunnerState Runner::state() const {
  const std::lock_guard lock(mutex_);
  return state_;
}

std::vector<std::exception_ptr> Runner::take_failures() {
  const std::lock_guard lock(mutex_);
  return std::exchange(failures_, {});
}

void Runner::submit(Command command) {
  const std::lock_guard lock(mutex_);
  // A dragged slider sends a change at every frame, and only the last one matters.
  const bool replaces = command.kind != Kind::control && command.kind != Kind::question;
  if (replaces && !queue_.empty() && queue_.back().kind == command.kind) queue_.pop_back();
  state_.loading |= command.kind == Kind::load;
  state_.settled &= command.kind == Kind::question;
  queue_.push_back(std::move(command));
  wake_.notify_one();
}

/// The caller holds the mutex.
bool Runner::load_is_queued() const {
  return std::ranges::count(queue_, Kind::load, &Command::kind) > 0;
}

void Runner::run(const std::stop_token& stop) {
  stop_ = stop;
  const auto has_work = [this] { return !queue_.empty() || may_capture(state_.paused); };
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    if (!state_.paused && may_step()) {
      wake_.wait_until(lock, stop, pacer_.next_step_due(), has_work);
    } else {
      wake_.wait(lock, stop, has_work);
    }
    const std::vector<Command> commands = std::exchange(queue_, {});
    const bool paused = state_.paused;
    draft_.playback_speed = state_.playback_speed;
    lock.unlock();

    for (const Command& command : commands) attempt(command.action, false);
    // Publishing commands first shows a new scene before its first step, however slow that is.
    publish(paused);
    if (!paused && may_step() && Clock::now() >= pacer_.next_step_due()) publish(!step());
  }
}

bool Runner::attempt(const std::function<void()>& action, bool pause_on_failure) {
  try {
    action();
    return true;
  } catch (const LoadAbandoned&) {
    return false;
  } catch (const std::exception&) {
    const std::lock_guard lock(mutex_);
    failures_.push_back(std::current_exception());
    state_.paused |= pause_on_failure;
    return false;
  }
}

bool Runner::step() {
  frame_outdated_ = true;
  const auto take_step = [this] {
    const Statistics before = simulation_.value().statistics();
    const Clock::time_point started = Clock::now();
    simulation_->step(film_rate_ > 0 && may_step()
                          ? next_film_time_
                          : before.time + step_horizon(before.time_step, draft_.playback_speed));
    sample_probes();
    pacer_.count_step(simulation_->statistics().time - before.time, draft_.playback_speed, started,
                      Clock::now());
  };
  return attempt(take_step, true);
}

void Runner::sample_probes() {
  if (simulation_.value().scene().probes.empty()) return;
  if (!history_) history_.emplace(simulation_->scene());
  history_->add(simulation_->statistics().time, simulation_->probes());
}

bool Runner::may_step() const {
  return simulation_ && (film_rate_ == 0 || simulation_->statistics().time < next_film_time_);
}

/// The caller holds the mutex.
bool Runner::may_capture(bool paused) const {
  if (!simulation_ || !frame_outdated_) return false;
  if (film_rate_ > 0)
    return frame_taken_ && draft_.frame == state_.frame && (paused || !may_step());
  return paused || (frame_taken_ && Clock::now() >= next_capture_);
}

void Runner::capture() {
  const Clock::time_point started = Clock::now();
  frame_outdated_ = false;
  if (film_rate_ > 0) {
    next_film_time_ = simulation_.value().statistics().time + draft_.playback_speed / film_rate_;
  }
  draft_.probes = history_ ? std::make_shared<const ProbeHistory>(*history_) : nullptr;
  draft_.solids = simulation_.value().solids();
  draft_.frame = capture_what_fits();
  draft_.filmed = film_rate_ > 0;
  draft_.surface_refused = refused_.has_value();
  next_capture_ = Clock::now() + stepping_per_capture * (Clock::now() - started);
}

std::shared_ptr<const Frame> Runner::capture_what_fits() {
  if (request_ != refused_) {
    try {
      auto frame = simulation_.value().capture(request_);
      refused_.reset();
      return frame;
    } catch (const InputError& error) {
      if (!std::exchange(refused_, request_)) {
        const std::lock_guard lock(mutex_);
        failures_.push_back(std::make_exception_ptr(
            InputError(fmt::format("{} Until then, particles are shown.", error.what()))));
      }
    }
  }
  // The particles that stand in for the surface may be coloured by any field.
  return simulation_.value().capture(
      {.vorticities = true, .temperatures = true, .tints = true, .slice = request_.slice});
}

void Runner::publish(bool paused) {
  std::unique_lock lock(mutex_);
  const bool captures = may_capture(paused);
  lock.unlock();
  if (captures) attempt([this] { capture(); }, true);
  if (simulation_) {
    draft_.statistics = simulation_->statistics();
    draft_.materials = simulation_->materials();
    draft_.tool_position = simulation_->tool_position();
    draft_.real_time_factor = pacer_.real_time_factor();
    draft_.seconds_per_step = pacer_.seconds_per_step();
  }

  lock.lock();
  draft_.paused = state_.paused;
  draft_.playback_speed = state_.playback_speed;
  draft_.loading = load_is_queued();
  draft_.settled =
      std::ranges::all_of(queue_, [](const Command& next) { return next.kind == Kind::question; });
  frame_taken_ &= draft_.frame == state_.frame;
  state_ = draft_;
}

}  // namespace slosh
