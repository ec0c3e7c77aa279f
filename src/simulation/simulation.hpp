#pragma once

#include <cstddef>
#include <cstdint>
#include <glm/vec3.hpp>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/pose.hpp"
#include "core/progress.hpp"
#include "core/stage.hpp"
#include "scene/scene.hpp"
#include "scene/tool_stroke.hpp"
#include "simulation/backend.hpp"
#include "simulation/frame.hpp"

namespace slosh {

/// Read-outs that cost nothing to ask for. Means are over the whole run.
struct Statistics {
  double time = 0;       // s simulated
  double time_step = 0;  // s; the last step's
  double wall_time = 0;  // s spent stepping
  std::size_t particles = 0;
  std::size_t overlaps_removed = 0;  // at the start
  std::uint64_t emitted = 0;         // particles, by emitters and inflows
  std::uint64_t removed = 0;         // particles, by drains and open faces, or crushed by solids
  std::size_t solids_outside = 0;    // free solids that have left the domain
  std::uint64_t steps = 0;
  std::uint64_t retried_steps = 0;
  std::uint64_t particle_steps = 0;  // the particles of every step, summed
  std::uint64_t frames = 0;          // captured
  int iterations = 0;                // of the last step's pressure solves; 0 with WCSPH
  double mean_iterations = 0;
  double compression = 0;  // mean of max(0, density / rest density - 1), from the positions
  double mean_compression = 0;
  double mean_neighbours = 0;
  double max_speed = 0;            // m/s
  double numerical_viscosity = 0;  // Pa s; the floor that `solver.damping` puts under the viscosity
  double sound_speed = 0;          // m/s; WCSPH only
  int viscosity_iterations = 0;    // of the last step's implicit solve; 0 if it was explicit
  bool has_tension = false;        // surface tension is acting
  bool has_heat = false;           // particles carry temperatures of their own
  bool has_dye = false;
  std::size_t peak_memory_bytes = 0;  // of the back end's buffers
  StageTimes stage_times{};           // s, summed over the run
};

/// Sums over all particles. In 2-D they are per metre of depth.
struct Diagnostics {
  double kinetic_energy = 0;    // J
  double potential_energy = 0;  // J; zero at the domain's `min` corner
  double internal_energy = 0;   // J; stored in WCSPH's compression
  glm::dvec3 momentum{0};       // kg m/s
  glm::dvec3 centre_of_mass{0};
};

/// In the world, where the tank may be moving.
struct Particle {
  std::uint32_t id;
  glm::dvec3 position;
  glm::vec3 velocity;
  float density;
  float pressure;
  std::uint32_t material = 0;  // its index in `Simulation::materials`
  float temperature = 0;       // K
  float frozen = 0;            // the share of it that is solid
  float dye = 0;
};

/// A solid or the tank, in the world. In 2-D, forces and torques are per metre of depth.
struct BodyState {
  Pose pose;               // from its place in the scene
  glm::dvec3 centre{0};    // of mass; the middle of the tank
  glm::dvec3 velocity{0};  // of the centre
  glm::dvec3 spin{0};      // radians/s
  glm::dvec3 force{0};     // N; the fluid's, over the last step. The tank's needs a probe on it.
  glm::dvec3 torque{0};    // N m; about the centre
  bool outside = false;    // it is free and has left the domain
};

struct Ray {
  glm::dvec3 origin;
  glm::dvec3 direction;
};

/// How many of a scene's particles a back end has memory for at the moment.
struct Capacity {
  DeviceInfo device;
  double particles = 0;
};
Capacity capacity_for(const Scene& scene, const BackendOptions& options);

/// A running scene. Use it from one thread at a time. Strokes, targets and rays are relative to the
/// tank, as frames are.
class Simulation {
 public:
  /// Throws InputError for a bad scene, one that does not fit in memory, or a back end that was
  /// asked for by name and cannot run.
  explicit Simulation(Scene scene, const BackendOptions& options = {},
                      const Progress& progress = {});
  Simulation(Simulation&&) noexcept;
  Simulation& operator=(Simulation&&) noexcept;
  ~Simulation();

  const Scene& scene() const;
  const DeviceInfo& device() const;
  const Statistics& statistics() const;
  /// The names of the materials that have been in use. The list only grows.
  const std::vector<std::string>& materials() const;

  /// Takes one step, sized so that a whole number of steps ends exactly at `until`.
  /// Throws StepError, leaving the state as it was, if no step size works.
  void step(double until = std::numeric_limits<double>::infinity());
  void advance_to(double time);

  /// Takes all of `changed` while the fluid moves, except its spacing, its fluids, the domain's
  /// size and periodic axes, and the solids' number and shapes. Throws InputError, changing
  /// nothing, if they do not suit the scene.
  void reconfigure(const Scene& changed);

  /// Pours in more fluid. The space must be empty.
  void add_fluid(const Fluid& fluid);

  /// Starts a stroke, or moves the one in progress. `grab` takes hold of the fluid around the
  /// stroke's first target.
  void apply_tool(const ToolStroke& stroke);
  void release_tool();
  /// Where the tool has got to, during a stroke.
  std::optional<glm::dvec3> tool_position() const;

  /// Takes the centre of a solid towards `target`, at a bounded speed, until it is released. A free
  /// solid then goes on by itself, and any other stays where it was left.
  void drag_solid(std::size_t solid, const glm::dvec3& target);
  void release_solid();
  /// Turns the tank about its middle, at a bounded speed, until it is tilted by `degrees`.
  void tilt_tank(const glm::dvec3& degrees);

  BodyState tank() const;
  /// In the scene's order.
  std::vector<BodyState> solids() const;
  /// The present values of the scene's probes, as `probe_columns` names them.
  std::vector<double> probes();

  /// Where `ray` first meets the fluid.
  std::optional<glm::dvec3> pick(const Ray& ray);

  Diagnostics diagnostics();

  /// A copy on the host, in order of id.
  std::vector<Particle> particles();

  /// A snapshot for drawing or export. Its memory is used again once every copy of the pointer is
  /// gone. Throws InputError if the surface does not fit in memory.
  std::shared_ptr<const Frame> capture(const FrameRequest& request = {});

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace slosh
