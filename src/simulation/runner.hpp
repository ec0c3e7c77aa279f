#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "simulation/pacer.hpp"
#include "simulation/probe_history.hpp"
#include "simulation/simulation.hpp"

namespace slosh {

/// What the simulation's thread last published.
struct RunnerState {
  std::shared_ptr<const Scene> scene;  // null, like `frame`, until a scene has loaded
  std::shared_ptr<const Frame> frame;
  bool filmed = false;           // `frame` is one of a film's
  bool surface_refused = false;  // `frame` lacks the mesh or volume, which did not fit in memory
  std::shared_ptr<const ProbeHistory> probes;  // of every step up to `frame`; null without probes
  std::vector<BodyState> solids;               // at the time of `frame`
  std::vector<std::string> materials;          // see Simulation::materials
  DeviceInfo device;
  Statistics statistics;
  std::optional<glm::dvec3> tool_position;
  std::uint64_t loads = 0;  // that succeeded
  double real_time_factor = 0;
  double seconds_per_step = 0;  // of the clock
  double playback_speed = 1;
  bool paused = false;
  bool loading = false;
  std::string loading_task;  // what a slow load is doing
  double loading_share = 0;  // of that task
  bool settled = true;       // this state shows the outcome of every command, `ask` aside
};

/// Runs a simulation on its own thread, no faster than real time. Commands return at once, and are
/// carried out in order between steps. While it runs, it captures a frame only once the last one
/// has been taken.
class Runner {
 public:
  explicit Runner(BackendOptions backend);

  /// Starts the scene that `make_scene` returns on the simulation's thread. If either fails, the
  /// current scene goes on. `request_for` says what the new scene's frames are to hold.
  void load(std::function<Scene()> make_scene,
            std::function<FrameRequest(const Scene&)> request_for = {});
  /// For `make_scene` to report to. It throws once the load is no longer wanted.
  Progress progress();
  /// See Simulation::reconfigure.
  void reconfigure(Scene changed);
  void set_paused(bool paused);
  /// Pauses, and takes one step.
  void step_once();
  /// Simulated seconds per second of the clock.
  void set_playback_speed(double speed);
  /// What frames are to hold from now on. While paused, one is captured at once.
  void set_request(const FrameRequest& request);
  /// Spaces frames evenly in simulated time, so that they show the playback speed at this many a
  /// second, and waits for each to be taken. 0 ends the film.
  void film(double frames_per_second);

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
  /// The same, for whoever draws: it makes way for the next frame.
  RunnerState take_state();

  /// What commands and steps have thrown since the last call. A failed step also pauses.
  std::vector<std::exception_ptr> take_failures();

 private:
  enum class Kind { load, reconfigure, request, control, question };
  struct Command {
    Kind kind;
    std::function<void()> action;
  };

  void submit(Command command);
  bool load_is_queued() const;

  void run(const std::stop_token& stop);
  bool attempt(const std::function<void()>& action, bool pause_on_failure);
  bool step();
  void sample_probes();
  bool may_step() const;
  bool may_capture(bool paused) const;
  void capture();
  std::shared_ptr<const Frame> capture_what_fits();
  void publish(bool paused);

  mutable std::mutex mutex_;  // guards the next four
  std::vector<Command> queue_;
  RunnerState state_;
  std::vector<std::exception_ptr> failures_;
  bool frame_taken_ = false;
  std::condition_variable_any wake_;

  // Only the simulation's thread touches these.
  BackendOptions backend_;
  std::optional<Simulation> simulation_;
  RunnerState draft_;
  Pacer pacer_;
  std::optional<ProbeHistory> history_;
  std::stop_token stop_;
  FrameRequest request_;
  std::optional<FrameRequest> refused_;
  Pacer::Clock::time_point next_capture_;
  bool frame_outdated_ = false;
  double film_rate_ = 0;       // frames per second
  double next_film_time_ = 0;  // s simulated

  std::jthread thread_;  // last, so that it stops before the rest is destroyed
};

/// Whether `answer` holds a result that `get` returns without waiting.
template <class Result>
bool is_ready(const std::future<Result>& answer) {
  return answer.valid() && answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace slosh
