#include "simulation/runner.hpp"

#include <algorithm>
#include <utility>

namespace slosh {
namespace {

using Clock = Pacer::Clock;

constexpr std::chrono::milliseconds capture_interval{6};  // keeps up with a 144 Hz screen

/// How far ahead the next step may end. Calm or very large scenes allow steps so long that they
/// would jerk and ignore the mouse. Short steps get a distant limit, which hardly rounds them.
double step_horizon(double last_step, double playback_speed) {
  const double smooth_step = playback_speed / 60;
  return last_step > 0 && last_step < 0.45 * smooth_step ? 16 * smooth_step : smooth_step;
}

}  // namespace

Runner::Runner(BackendOptions backend)
    : backend_(std::move(backend)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Runner::load(std::function<Scene()> make_scene) {
  submit({Kind::load, [this, make_scene = std::move(make_scene)] {
            simulation_ = Simulation(make_scene(), backend_);
            draft_.scene = std::make_shared<const Scene>(simulation_->scene());
            draft_.device = simulation_->device();
            draft_.frame = simulation_->capture();
            ++draft_.loads;
            pacer_.restart(Clock::now());
          }});
}

void Runner::reconfigure(Scene changed) {
  submit({Kind::reconfigure, [this, changed = std::move(changed)] {
            simulation_.value().reconfigure(changed);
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
  const bool replaces = command.kind == Kind::load || command.kind == Kind::reconfigure;
  if (replaces && !queue_.empty() && queue_.back().kind == command.kind) queue_.pop_back();
  state_.loading |= command.kind == Kind::load;
  state_.settled &= command.kind == Kind::question;
  queue_.push_back(std::move(command));
  wake_.notify_one();
}

void Runner::run(const std::stop_token& stop) {
  const auto has_commands = [this] { return !queue_.empty(); };
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    if (simulation_ && !state_.paused) {
      wake_.wait_until(lock, stop, pacer_.next_step_due(), has_commands);
    } else {
      wake_.wait(lock, stop, has_commands);
    }
    const std::vector<Command> commands = std::exchange(queue_, {});
    const bool paused = state_.paused;
    draft_.playback_speed = state_.playback_speed;
    lock.unlock();

    for (const Command& command : commands) attempt(command.action, false);
    // Publishing commands first shows a new scene before its first step, however slow that is.
    if (!commands.empty()) publish(paused);
    if (simulation_ && !paused && Clock::now() >= pacer_.next_step_due()) {
      publish(!step());
    }
  }
}

bool Runner::attempt(const std::function<void()>& action, bool pause_on_failure) {
  try {
    action();
    return true;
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
    simulation_->step(before.time + step_horizon(before.time_step, draft_.playback_speed));
    pacer_.count_step(simulation_->statistics().time - before.time, draft_.playback_speed, started,
                      Clock::now());
  };
  return attempt(take_step, true);
}

void Runner::publish(bool paused) {
  if (simulation_) {
    if (frame_outdated_ && (paused || Clock::now() >= next_capture_)) {
      frame_outdated_ = false;
      attempt([this] { draft_.frame = simulation_->capture(); }, true);
      next_capture_ = Clock::now() + capture_interval;
    }
    draft_.statistics = simulation_->statistics();
    draft_.tool_position = simulation_->tool_position();
    draft_.real_time_factor = pacer_.real_time_factor();
    draft_.seconds_per_step = pacer_.seconds_per_step();
  }

  const std::lock_guard lock(mutex_);
  draft_.paused = state_.paused;
  draft_.playback_speed = state_.playback_speed;
  draft_.loading = std::ranges::count(queue_, Kind::load, &Command::kind) > 0;
  draft_.settled =
      std::ranges::all_of(queue_, [](const Command& next) { return next.kind == Kind::question; });
  state_ = draft_;
}

}  // namespace slosh
