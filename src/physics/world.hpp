#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "compute/primitives.hpp"
#include "physics/boundaries/walls.hpp"
#include "physics/corrections/corrections.hpp"
#include "physics/density_pass.hpp"
#include "physics/fields.hpp"
#include "physics/forces/background.hpp"
#include "physics/heat/dye.hpp"
#include "physics/heat/heat.hpp"
#include "physics/kernels/lattice.hpp"
#include "physics/neighbours/box_search.hpp"
#include "physics/neighbours/neighbour_lists.hpp"
#include "physics/sources/regions.hpp"
#include "physics/sources/spouts.hpp"
#include "physics/step_state.hpp"
#include "physics/substances.hpp"
#include "physics/tension/tension.hpp"
#include "physics/units.hpp"
#include "physics/viscosity/viscosity.hpp"
#include "scene/seeding.hpp"

namespace slosh {

/// What the host knows of a step, besides its controls.
struct StepPlan {
  double dt = 0;
  double flow_speed = 0;
  double driving_speed = 0;  // of the walls and sources
  double relief = 0;  // the share of the packing stress to take out, times the time that it covers
  double sound_speed = 0;
  std::optional<float> backflow_pressure{};  // above which spouts take particles back
};

/// The particles and solids in their tank, and everything that follows from their positions.
/// Between steps they are sorted by cell, and their neighbours and densities are up to date.
class World {
 public:
  World(Executor& owner, const Scene& scene, const Progress& progress = {});

  /// These change the world between steps. Call `refresh` after them, and after adding a field.
  void configure(const Scene& scene, const Progress& progress = {});
  /// `fluids` are those that the seeds belong to. Without them, they are of the first material.
  void add(std::span<const Seed> seeds, std::span<const Fluid> fluids = {});
  void refresh();
  /// For all that the next step may add. It refreshes the world if it has to.
  void make_room_for_spouts();
  /// Whether the last refresh ran out of memory. No step may begin until one succeeds.
  bool stale() const { return stale_; }

  /// A step is `begin_step`, passes that set the velocities, `advect`, `survey`, and then either
  /// `commit` or `roll_back`. Those passes include `apply_forces` once, and `walls.press` after
  /// each other application of the pressure that is packed with the positions.
  void begin_step(const StepControls& controls, const StepPlan& plan);
  void apply_forces();
  void advect(StepPressures pressures = {});
  void survey();
  void commit();
  void roll_back();

  /// The step under way, or else the last.
  const StepPlan& step() const { return step_; }
  /// Between `advect` and `survey`. Gives the index and the id of the first of the new particles.
  std::pair<std::uint32_t, std::uint32_t> append(std::uint32_t count, const Birth& birth);
  bool has_appended() const { return appended_ > 0; }

  /// The host's copy of `state`, as of the last survey.
  const StepState& surveyed() const { return surveyed_; }
  Range particles() const;
  /// The size of the part of gravity that no wall holds up.
  double unopposed_gravity() const;
  Neighbourhood neighbourhood() const { return lists_.neighbourhood(kernel, tank.space); }
  BoxSearch box_search() const { return {{grid_, cells_.starts(), positions}, tank, dimensions}; }
  Out<std::uint32_t> list_entries() const { return lists_.entries(); }

  Executor& executor;
  const int dimensions;
  const Units units;
  double time = 0;  // s
  TankMotion tank_motion;
  Bodies bodies;
  // In the tank's axes.
  Float3 gravity;       // that the heaviest particles feel
  Float3 held_gravity;  // the rest: in a sealed domain it adds a known pressure, and moves nothing
  Kernel kernel;
  KernelSpectrum spectrum;
  Tank tank;
  Buffer<StepState> state;

  FieldRegistry fields;
  Field<Record> positions;   // w: the pressure term that the solver works on
  Field<Record> velocities;  // w: the whole pressure term of the last step
  Field<std::uint32_t> ids;

  Buffer<float> densities;
  Buffer<float> stiffnesses;
  Buffer<Record> gradients;

  Extras extras = Extras::none;  // which of these the density pass fills; refresh after a change
  Buffer<float> rates;           // a solver may change them during a step
  Buffer<float> unevenness;

  Substances substances;
  Walls walls;
  Spouts spouts;
  Regions regions;
  Background background;
  Heat heat;
  Dye dye;
  Viscosity viscosity;
  Tension tension;
  Corrections corrections;

 private:
  void relieve_packing_stress();
  void set_gravity(const glm::dvec3& down);
  void keep();
  void give(std::uint32_t first, std::uint32_t count, const Birth& birth);
  /// Of the neighbour lists.
  float reach() const;
  bool holds_up(int axis) const;
  void reserve(std::uint32_t count);
  void survey_motion();
  void sort();
  void find_neighbours_and_density();
  template <Extras With>
  void sum_density();

  glm::dvec3 world_gravity_{0};                    // m/s^2
  std::optional<InertialForces> inertial_forces_;  // of this step
  StepPlan step_;
  float density_offset_ = 0;
  Grid grid_;
  Buffer<std::uint32_t> keys_;
  KeySort cells_;
  NeighbourLists lists_;
  StepState surveyed_;
  std::uint32_t unsorted_count_ = 0;  // before the last sort removed any
  std::uint32_t saved_count_ = 0;
  std::uint32_t next_id_ = 0;
  std::uint32_t appended_ = 0;  // in this step
  bool all_pairs_ = false;
  bool stale_ = true;
};

}  // namespace slosh
