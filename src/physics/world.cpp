#include "physics/world.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numeric>
#include <vector>

#include "physics/forces/force_pass.hpp"
#include "physics/forces/packing_passes.hpp"
#include "physics/memory_estimate.hpp"
#include "physics/motion_passes.hpp"

namespace slosh {
namespace {

/// Steps are sized for about one spacing; much more than that is an explosion.
constexpr float farthest_move = 4;

/// Positions are most precise around the origin, so it goes in the middle of the fluid.
Units units_of(const Scene& scene) {
  const Box all = fluid_bounds(scene);
  return {scene.spacing, 0.5 * (all.min + all.max)};
}

Record to_record(const Float3& vector) { return {vector[0], vector[1], vector[2], 0}; }

}  // namespace

World::World(Executor& owner, const Scene& scene, const Progress& progress)
    : executor(owner),
      dimensions(scene.dimensions),
      units(units_of(scene)),
      tank_motion(scene, units.origin),
      bodies(scene),
      state(owner, 1),
      fields(owner),
      positions(fields, "position", ghost_position),
      velocities(fields, "velocity"),
      ids(fields, "id"),
      densities(owner),
      stiffnesses(owner),
      gradients(owner),
      rates(owner),
      unevenness(owner),
      substances(*this, scene),
      walls(*this),
      spouts(*this),
      regions(*this),
      background(*this, scene),
      heat(*this),
      dye(*this),
      viscosity(*this),
      tension(*this),
      corrections(*this),
      keys_(owner),
      cells_(owner),
      lists_(owner) {
  reserve(widest_slice);
  configure(scene, progress);
}

void World::configure(const Scene& scene, const Progress& progress) {
  stale_ = true;
  substances.configure(scene);
  tank_motion.configure(scene, time);
  bodies.configure(scene, time);
  const double support = scene.solver.support_or_default();
  world_gravity_ = scene.gravity;
  kernel = make_kernel(scene.solver.kernel, support, dimensions);
  spectrum = kernel_spectrum(kernel, dimensions);
  walls.configure(scene, progress);
  spouts.configure(scene);
  regions.configure(scene);
  background.configure(scene);
  if (!background.sealed()) density_offset_ = 0;
  set_gravity(world_gravity_ * tank_motion.pose(time).rotation);
  heat.configure(scene);
  dye.configure(scene);
  viscosity.configure(scene);
  tension.configure(scene);
  corrections.configure(scene);
  lists_.cache_gradients(caches_gradients(support));
  all_pairs_ = scene.solver.search == NeighbourSearch::all_pairs;
}

void World::set_gravity(const glm::dvec3& down) {
  gravity = units.vector(down);
  held_gravity = {};
  for (int axis = 0; axis < dimensions && background.is_weightless(); ++axis) {
    if (tank.space.wraps(axis)) continue;
    held_gravity.component[axis] = background.weight_share().held * gravity[axis];
    gravity.component[axis] -= held_gravity[axis];
  }
}

void World::add(std::span<const Seed> seeds, std::span<const Fluid> fluids) {
  const std::uint32_t first = surveyed_.count;
  const auto count = static_cast<std::uint32_t>(first + seeds.size());
  // Growing by half keeps repeated pouring linear in time.
  if (count > fields.capacity()) reserve(std::max(count, first + first / 2));
  fields.clear(first, count - first);

  std::vector<Record> records(seeds.size());
  std::ranges::transform(seeds, records.begin(),
                         [&](const Seed& seed) { return to_record(units.point(seed.position)); });
  positions.upload(records, first);
  std::ranges::transform(seeds, records.begin(),
                         [&](const Seed& seed) { return to_record(units.vector(seed.velocity)); });
  velocities.upload(records, first);
  std::vector<std::uint32_t> numbers(seeds.size());
  std::iota(numbers.begin(), numbers.end(), next_id_);
  ids.upload(numbers, first);
  if (fluids.empty()) give(first, count - first, substances.birth(substances.names().front()));
  std::uint32_t next = first;
  for (std::size_t index = 0; index < fluids.size(); ++index) {
    const Fluid& fluid = fluids[index];
    const auto own = static_cast<std::uint32_t>(std::ranges::count(seeds, index, &Seed::fluid));
    give(next, own, substances.birth(fluid.material, fluid.temperature, fluid.dye));
    next += own;
  }

  next_id_ += static_cast<std::uint32_t>(seeds.size());
  surveyed_.count = count;
}

void World::give(std::uint32_t first, std::uint32_t count, const Birth& birth) {
  substances.give(first, count, birth);
  heat.give(first, count, birth);
  dye.give(first, count, birth);
}

void World::reserve(std::uint32_t count) {
  const std::uint32_t capacity = divide_up(count, widest_slice) * widest_slice;
  densities.grow(capacity);
  stiffnesses.grow(capacity);
  gradients.grow(capacity);
  rates.grow(capacity);
  keys_.grow(capacity);
  fields.reserve(capacity);
}

void World::refresh() {
  const std::uint32_t capacity = fields.capacity();
  stale_ = true;
  if (extras == Extras::rate_and_unevenness) unevenness.ensure(capacity);
  grid_ = make_grid(tank.space, reach(), capacity, dimensions);
  lists_.reserve(capacity, entries_per_particle(reach(), dimensions));

  spouts.place();
  walls.place();

  executor.write(state.span(),
                 {.controls = {.density_offset = density_offset_}, .count = surveyed_.count});
  survey();
  keep();
}

void World::make_room_for_spouts() {
  const std::uint32_t needed = surveyed_.count + spouts.largest_batch();
  if (needed <= fields.capacity()) return;
  reserve(needed + needed / 2);
  refresh();
}

void World::begin_step(const StepControls& controls, const StepPlan& plan) {
  executor.write(state.span(), {.controls = controls, .count = surveyed_.count});
  step_ = plan;
  appended_ = 0;
  const double dt = plan.dt;
  const glm::dvec3 down = world_gravity_ * tank_motion.pose(time, dt / 2).rotation;
  set_gravity(down);
  inertial_forces_.reset();
  if (tank_motion.moves()) inertial_forces_ = tank_motion.forces(time, dt);
  executor.time_as(Stage::forces);
  bodies.plan(time, dt, down, substances.density() * units.spacing * to_dvec3(held_gravity),
              inertial_forces_.value_or(InertialForces{}));
  substances.begin_step();
  walls.begin_step();
  spouts.begin_step(dt);
  heat.conduct();
  dye.diffuse();
  if (corrections.corrects_gradients()) {
    corrections.correct_gradients();
  } else if (plan.relief > 0) {
    relieve_packing_stress();
  }
}

void World::relieve_packing_stress() {
  // The ghost's are junk, but finite, and its gradient is zero.
  const PackingStresses stresses{positions.scratch(), velocities.scratch()};
  executor.for_each(particles(),
                    MeasurePackingStress{neighbourhood(), static_cast<float>(step_.relief),
                                         positions, velocities, stresses});
  executor.for_each(particles(), RelievePackingStress{neighbourhood(), substances.masses(),
                                                      positions, stresses, velocities});
}

void World::apply_forces() {
  executor.time_as(Stage::forces);
  tension.lower_pressure();
  executor.for_each(particles(),
                    ApplyForces{neighbourhood(), substances.masses(), gravity, held_gravity, state,
                                positions, velocities, gradients, velocities.scratch()});
  velocities.take_scratch();
  const In<Record> old_velocities = velocities.scratch();
  if (inertial_forces_) {
    const InertialForces& forces = *inertial_forces_;
    executor.for_each(
        particles(),
        FollowTank{units.vector(forces.change.linear), to_float3(forces.change.angular),
                   to_float3(forces.spin), state, positions, old_velocities, velocities});
  }
  tension.apply();
  heat.lift();
  corrections.apply();
  viscosity.smooth();
  regions.kick(step_.dt);
  spouts.guide();
  viscosity.apply(old_velocities);
  background.apply(step_.flow_speed);
  walls.apply(old_velocities);
}

void World::advect(StepPressures pressures) {
  pressures.suction = static_cast<float>(tension.suction());
  executor.time_as(Stage::integration);
  spouts.guide();
  walls.before_move(pressures);
  executor.for_each(particles(), Advect{tank, state, pressures, positions, velocities});
  walls.after_move(step_.dt);
  tension.end_step();
  background.end_step();
  regions.drain();
  if (step_.backflow_pressure) spouts.take_back(*step_.backflow_pressure);
  spouts.emit();
}

std::pair<std::uint32_t, std::uint32_t> World::append(std::uint32_t count, const Birth& birth) {
  const std::pair firsts(surveyed_.count, next_id_ + appended_);
  fields.clear(surveyed_.count, count);
  give(surveyed_.count, count, birth);
  surveyed_.count += count;
  appended_ += count;
  executor.write(state.span().member(&StepState::count), surveyed_.count);
  return firsts;
}

void World::survey() {
  unsorted_count_ = surveyed_.count;
  survey_motion();
  sort();
  substances.update();
  do {
    find_neighbours_and_density();
    substances.weigh();
    surveyed_ = executor.read(state.span());
  } while (lists_.make_room(surveyed_.lists) || walls.make_room());
  heat.update();
  executor.time_as(std::nullopt);
}

void World::commit() {
  keep();
  if (tank_motion.moves()) tank_motion.advance(time, step_.dt);
  time += step_.dt;
  next_id_ += appended_;
  density_offset_ = surveyed_.controls.density_offset;
  walls.commit(step_.dt);
  bodies.commit(time);
  spouts.commit();
  background.follow(step_.driving_speed);
}

void World::keep() {
  fields.commit();
  saved_count_ = unsorted_count_;
  stale_ = false;
}

void World::roll_back() {
  fields.roll_back();
  surveyed_.count = saved_count_;
  refresh();
}

Range World::particles() const {
  return {surveyed_.count, state.span().member(&StepState::count), dimensions};
}

float World::reach() const { return std::max(kernel.support, tension.reach()); }

bool World::holds_up(int axis) const {
  return tank.walled[axis][gravity[axis] < 0 ? 0 : 1] ||
         (walls.has_solids() && !tank.space.wraps(axis));
}

double World::unopposed_gravity() const {
  double squared = 0;
  for (int axis = 0; axis < dimensions; ++axis) {
    if (!holds_up(axis)) squared += square(gravity[axis]);
  }
  return std::sqrt(squared);
}

void World::survey_motion() {
  Float3 held;
  Float3 lowest;
  for (int axis = 0; axis < dimensions; ++axis) {
    held.component[axis] = holds_up(axis) ? gravity[axis] : 0;
    lowest.component[axis] = gravity[axis] < 0 ? tank.space.low[axis] : tank.space.high[axis];
  }
  executor.time_as(Stage::integration);
  const bool solids = walls.has_solids();
  executor.reduce(particles(),
                  SurveyMotion{solids ? SolidWalls::particle_travel : farthest_move, positions,
                               velocities, held, lowest, solids, state, substances.kinds(),
                               substances.table(), background.weight_share()});
}

void World::sort() {
  executor.time_as(Stage::sort);
  const auto motion = state.span().member(&StepState::motion);
  executor.for_each(particles(), AssignCells{grid_, positions, motion, keys_});
  cells_.sort(particles(), keys_, grid_.key_count);
  executor.copy(state.span().member(&StepState::count).address(), cells_.kept().address(),
                sizeof(std::uint32_t));
  fields.permute(particles(), cells_.order());
}

void World::find_neighbours_and_density() {
  executor.time_as(Stage::neighbours);
  lists_.build({grid_, cells_.starts(), positions, all_pairs_}, particles(), {positions, reach()},
               particles(), state.span().member(&StepState::lists));
  walls.find();
  executor.time_as(Stage::density);
  switch (extras) {
    case Extras::none:
      return sum_density<Extras::none>();
    case Extras::rate:
      return sum_density<Extras::rate>();
    case Extras::rate_and_unevenness:
      return sum_density<Extras::rate_and_unevenness>();
  }
}

template <Extras With>
void World::sum_density() {
  executor.reduce(particles(),
                  SumDensity<With>{neighbourhood(), walls.view(), positions, densities, stiffnesses,
                                   gradients, state, gravity, velocities, rates, unevenness});
}

}  // namespace slosh
