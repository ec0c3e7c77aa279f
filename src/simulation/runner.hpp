#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "simulation/pacer.hpp"
#include "simulation/simulation.hpp"

namespace slosh {

/// What the simulation's thread last published.
struct RunnerState {
  std::shared_ptr<const Scene> scene;  // null, like `frame`, until a scene has loaded
  std::shared_ptr<const Frame> frame;
  DeviceInfo device;
  Statistics statistics;
  std::optional<glm::dvec3> tool_position;
  std::uint64_t loads = 0;  // that succeeded
  double real_time_factor = 0;
  double seconds_per_step = 0;  // of the clock
  double playback_speed = 1;
  bool paused = false;
  bool loading = false;
  bool settled = true;  // this state shows the outcome of every command, `ask` aside
};

/// Runs a simulation on its own thread, no faster than real time. Commands return at once, and are
/// carried out in order between steps.
class Runner {
 public:
  explicit Runner(BackendOptions backend);

  /// Starts the scene that `make_scene` returns on the simulation's thread. If either fails, the
  /// current scene goes on.
  void load(std::function<Scene()> make_scene);
  /// See Simulation::reconfigure.
  void reconfigure(Scene changed);
  void set_paused(bool paused);
  /// Pauses, and takes one step.
  void step_once();
  /// Simulated seconds per second of the clock.
  void set_playback_speed(double speed);

  /// Calls `job(simulation)` between steps. A scene must have loaded.
  template <class Job>
  auto ask(Job job) {
    using Task = std::packaged_task<std::invoke_result_t<Job, Simulation&>(Simulation&)>;
    auto task = std::make_shared<Task>(std::move(job));
    auto answer = task->get_future();
    submit({Kind::question, [this, task] { (*task)(simulation_.value()); }});
    return answer;
  }

  RunnerState state() const;

  /// What commands and steps have thrown since the last call. A failed step also pauses.
  std::vector<std::exception_ptr> take_failures();

 private:
  enum class Kind { load, reconfigure, control, question };
  struct Command {
    Kind kind;
    std::function<void()> action;
  };

  void submit(Command command);

  void run(const std::stop_token& stop);
  bool attempt(const std::function<void()>& action, bool pause_on_failure);
  bool step();
  void publish(bool paused);

  mutable std::mutex mutex_;  // guards the next three
  std::vector<Command> queue_;
  RunnerState state_;
  std::vector<std::exception_ptr> failures_;
  std::condition_variable_any wake_;

  // Only the simulation's thread touches these.
  BackendOptions backend_;
  std::optional<Simulation> simulation_;
  RunnerState draft_;
  Pacer pacer_;
  Pacer::Clock::time_point next_capture_;
  bool frame_outdated_ = false;

  std::jthread thread_;  // last, so that it stops before the rest is destroyed
};

/// Whether `answer` holds a result that `get` returns without waiting.
template <class Result>
bool is_ready(const std::future<Result>& answer) {
  return answer.valid() && answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace slosh
