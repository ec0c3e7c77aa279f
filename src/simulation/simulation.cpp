#include "simulation/simulation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <new>
#include <utility>

#include "core/errors.hpp"
#include "core/machine.hpp"
#include "physics/memory_estimate.hpp"
#include "physics/stepper.hpp"
#include "scene/checks/checks.hpp"
#include "scene/completion.hpp"
#include "scene/validation.hpp"
#include "simulation/executors.hpp"
#include "simulation/inspector.hpp"
#include "simulation/probe_reader.hpp"

namespace slosh {
namespace {

/// `held` bytes are about to be reused.
double particles_that_fit(const Scene& scene, const Executor& executor, double held) {
  constexpr double host_bytes = 2 * sizeof(Seed) + sizeof(Particle);  // to seed and to export
  const double each = bytes_per_particle(scene) + (executor.traits().on_gpu ? 0 : host_bytes);
  const double room = static_cast<double>(executor.available_memory()) + held;
  return std::min(room / each, static_cast<double>(available_host_memory()) / host_bytes);
}

/// Refuses a scene before any time is spent on it.
void require_memory(const Scene& scene, double particles, const OpenedBackend& backend,
                    double held) {
  const bool on_gpu = backend.executor->traits().on_gpu;
  const double fitting = particles_that_fit(scene, *backend.executor, held);
  if (particles <= fitting) return;
  throw SceneError(
      "spacing",
      fmt::format(
          "gives {:.3g} particles, but only {:.3g} fit in the free memory of {}. Use a spacing "
          "of {:.2g} or more.",
          particles, fitting, on_gpu ? backend.device.name : "this computer",
          1.1 * scene.spacing * std::pow(particles / fitting, 1.0 / scene.dimensions)));
}

Scene completed(Scene scene, const Progress& progress = {}) {
  complete_scene(scene, {}, progress);
  return scene;
}

/// `changed`, but for what cannot change while the fluid moves.
Scene with_live_keys(const Scene& running, Scene changed) {
  changed.dimensions = running.dimensions;
  changed.spacing = running.spacing;
  changed.fluids = running.fluids;
  changed.domain.bounds = running.domain.bounds;
  changed.domain.periodic = running.domain.periodic;
  if (changed.solids.size() != running.solids.size()) changed.solids = running.solids;
  for (std::size_t k = 0; k < running.solids.size(); ++k) {
    changed.solids[k].shape = running.solids[k].shape;
    changed.solids[k].rotation = running.solids[k].rotation;
    changed.solids[k].container = running.solids[k].container;
  }
  return changed;
}

}  // namespace

Capacity capacity_for(const Scene& scene, const BackendOptions& options) {
  const OpenedBackend backend = open_backend(options);
  return {backend.device, particles_that_fit(scene, *backend.executor, 0)};
}

class Simulation::Engine {
 public:
  Engine(Scene wanted, const BackendOptions& options, const Progress& progress)
      : scene(completed(std::move(wanted), progress)),
        backend(open_backend(options)),
        world(*backend.executor, scene, progress),
        stepper(world, scene),
        inspector(backend.executor, world, scene),
        probes(world, scene) {
    checks::check_emitters_are_clear(scene);
    pour(scene);
  }

  void pour(const Scene& source) {
    require_memory(scene, estimate_particle_count(source), backend, 0);
    const Seeding seeding = seed_particles(source);
    statistics.overlaps_removed += seeding.overlaps_removed;
    world.add(seeding.particles, source.fluids);
    refresh();
  }

  void configure(Scene changed) {
    scene = std::move(changed);
    world.configure(scene);
    stepper.configure(scene);
    refresh();
  }

  void refresh() {
    world.refresh();
    update_read_outs();
  }

  void record(const StepReport& report, double wall_time) {
    Statistics& s = statistics;
    const StepState& state = world.surveyed();
    const auto blend = [](double& mean, double value, double share) {
      mean += share * (value - mean);
    };
    s.time_step = report.dt;
    s.wall_time += wall_time;
    s.steps += 1;
    s.particle_steps += s.particles;
    s.emitted += state.emitted;
    s.removed += s.particles + state.emitted - state.count;
    s.retried_steps += report.retries > 0 ? 1 : 0;
    s.iterations = static_cast<int>(state.solve.total_iterations);
    blend(s.mean_iterations, s.iterations, 1 / static_cast<double>(s.steps));
    blend(s.mean_neighbours, state.density.neighbours, 1 / static_cast<double>(s.steps));
    blend(s.mean_compression, state.density.compression, report.dt / s.time);
    update_read_outs();
  }

  void update_read_outs() {
    Statistics& s = statistics;
    const StepState& state = world.surveyed();
    s.particles = state.count;
    s.solids_outside = std::ranges::count_if(world.bodies.all, &Body::outside);
    s.compression = state.density.compression;
    if (s.steps == 0) s.mean_neighbours = state.density.neighbours;
    s.max_speed = scene.spacing * state.motion.max_speed;
    s.sound_speed = scene.spacing * stepper.sound_speed();
    s.numerical_viscosity =
        world.substances.density() * square(scene.spacing) * stepper.numerical_viscosity();
    s.viscosity_iterations = world.viscosity.iterations();
    s.has_tension = world.tension.acts();
    s.has_heat = world.heat.active();
    s.has_dye = !world.dye.amounts().empty();
    s.peak_memory_bytes = backend.executor->memory_use().peak_bytes;
    s.stage_times = backend.executor->stage_times();
  }

  Scene scene;
  OpenedBackend backend;
  World world;
  Stepper stepper;
  Inspector inspector;
  ProbeReader probes;
  Statistics statistics;
};

Simulation::Simulation(Scene scene, const BackendOptions& options, const Progress& progress)
    : engine_(std::make_unique<Engine>(std::move(scene), options, progress)) {}
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

const Scene& Simulation::scene() const { return engine_->scene; }
const DeviceInfo& Simulation::device() const { return engine_->backend.device; }
const Statistics& Simulation::statistics() const { return engine_->statistics; }
const std::vector<std::string>& Simulation::materials() const {
  return engine_->world.substances.names();
}

void Simulation::step(double until) {
  double& time = engine_->statistics.time;
  if (!(until > time)) return;
  const auto start = std::chrono::steady_clock::now();
  StepReport report;
  try {
    report = engine_->stepper.step(until - time);
  } catch (const std::bad_alloc&) {
    throw StepError("Memory ran out. Use a larger spacing or a smaller support.");
  }
  time = report.arrived ? until : time + report.dt;
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  engine_->record(report, taken.count());
}

void Simulation::advance_to(double time) {
  while (statistics().time < time) step(time);
}

void Simulation::reconfigure(const Scene& changed) {
  Scene merged = completed(with_live_keys(scene(), changed));
  require_memory(merged, static_cast<double>(statistics().particles), engine_->backend,
                 static_cast<double>(statistics().particles) * bytes_per_particle(scene()));
  Scene previous = scene();
  try {
    engine_->configure(std::move(merged));
  } catch (const std::bad_alloc&) {
    engine_->configure(std::move(previous));
    throw InputError("There is not enough memory for that. Use a larger spacing first.");
  } catch (const InputError&) {
    engine_->configure(std::move(previous));
    throw;
  }
}

void Simulation::add_fluid(const Fluid& fluid) {
  Scene source = scene();
  source.fluids.push_back(fluid);
  complete_scene(source);
  // The world has to know of its material, heat and dye.
  engine_->world.configure(source);
  source.fluids = {source.fluids.back()};
  engine_->pour(source);
}

void Simulation::apply_tool(const ToolStroke& stroke) {
  std::optional<HeldTool>& tool = engine_->stepper.tool;
  if (tool && tool->tool() == stroke.tool) {
    tool->aim(stroke);
  } else {
    tool.emplace(engine_->world, stroke);
  }
}

void Simulation::release_tool() { engine_->stepper.tool.reset(); }

std::optional<glm::dvec3> Simulation::tool_position() const {
  const std::optional<HeldTool>& tool = engine_->stepper.tool;
  return tool ? std::optional(tool->position()) : std::nullopt;
}

void Simulation::drag_solid(std::size_t solid, const glm::dvec3& target) {
  engine_->world.bodies.drag(solid, target);
}

void Simulation::release_solid() { engine_->world.bodies.release(); }

void Simulation::tilt_tank(const glm::dvec3& degrees) {
  engine_->world.tank_motion.tilt(scene().dimensions == 2 ? glm::dvec3(0, 0, degrees.z) : degrees);
}

BodyState Simulation::tank() const { return engine_->inspector.tank(); }
std::vector<BodyState> Simulation::solids() const { return engine_->inspector.solids(); }

std::vector<double> Simulation::probes() { return engine_->probes.measure(tank(), solids()); }

std::optional<glm::dvec3> Simulation::pick(const Ray& ray) { return engine_->inspector.pick(ray); }

Diagnostics Simulation::diagnostics() {
  return engine_->inspector.diagnostics(statistics().sound_speed);
}

std::vector<Particle> Simulation::particles() { return engine_->inspector.particles(); }

std::shared_ptr<const Frame> Simulation::capture(const FrameRequest& request) {
  auto frame = engine_->inspector.capture(request, statistics().time,
                                          scene().spacing * engine_->stepper.flow_speed());
  engine_->statistics.frames += 1;
  engine_->update_read_outs();
  return frame;
}

}  // namespace slosh
