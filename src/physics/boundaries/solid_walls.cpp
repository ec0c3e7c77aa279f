#include "physics/boundaries/solid_walls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "physics/boundaries/coupling_passes.hpp"
#include "physics/boundaries/field_baking.hpp"
#include "physics/world.hpp"
#include "scene/validation.hpp"

namespace slosh {
namespace {

Vec3 to_vec3(const glm::dvec3& vector) { return Vec3::of(to_float3(vector)); }
glm::dvec3 to_dvec3(const Vec3& vector) { return {vector[0], vector[1], vector[2]}; }

}  // namespace

SolidWalls::SolidWalls(World& world)
    : world_(world),
      executor_(world.executor),
      bodies_(world.bodies.all),
      host_states_(bodies_.size()),
      host_sums_(bodies_.size()),
      solved_(bodies_.size()),
      states_(executor_, bodies_.size()),
      sums_(executor_, bodies_.size()),
      velocities_(executor_, bodies_.size()),
      tables_(executor_),
      nodes_(executor_),
      flags_(executor_),
      particles_(executor_),
      near_(executor_),
      slots_(executor_),
      covers_(executor_) {}

void SolidWalls::configure(const Scene& scene, const Progress& progress) {
  if (scene.solver.support_or_default() != support_) bake(scene, progress);
  particle_mass_ = world_.substances.density() * std::pow(scene.spacing, scene.dimensions);
  rough_ = false;
  for (std::size_t k = 0; k < bodies_.size(); ++k) {
    const Wall& wall = bodies_[k].solid.wall;
    host_states_[k].roughness = static_cast<float>(scene.domain.roughness_of(wall));
    host_states_[k].sliding = to_vec3(wall.sliding * bodies_[k].home.rotation / scene.spacing);
    // Mirrors are flat, and a thin wall has no room for particles.
    const WallModel model = scene.solver.wall_model;
    host_states_[k].dense = model == WallModel::distance_field || model == WallModel::mirror ||
                            (model == WallModel::particles && thin_[k]);
    rough_ |= host_states_[k].roughness > 0;
  }
}

void SolidWalls::bake(const Scene& scene, const Progress& progress) {
  const double support = scene.solver.support_or_default();
  const double band = std::max(support - 0.5, double{particle_travel + solid_travel});
  FieldBaker baker(scene.dimensions, scene.spacing, band, support);
  const bool several_containers = std::ranges::count(scene.solids, true, &Solid::container) > 1;
  std::vector<FieldBaker::Baked> fields;
  for (const Body& body : bodies_) {
    const auto report = [&](double share) {
      const double done = static_cast<double>(fields.size()) + share;
      if (progress) progress("Preparing solids", done / static_cast<double>(bodies_.size()));
    };
    const auto baked = baker.add(body.geometry, body.home, body.reachable_part(scene.domain.bounds),
                                 several_containers, report);
    if (!baked) {
      throw SceneError(fmt::format("solid[{}]", fields.size()),
                       fmt::format("it is {:.3g} spacings across, and its surface does not fit in "
                                   "memory. Check its size, or use a larger spacing.",
                                   2 * body.radius() / scene.spacing));
    }
    fields.push_back(*baked);
  }
  Buffer tables(executor_, baker.tables());
  nodes_ = Buffer(executor_, baker.nodes());
  tables_.swap(tables);
  thin_.clear();
  for (const FieldBaker::Baked& baked : fields) {
    host_states_[thin_.size()].field = baked.field;
    thin_.push_back(baked.thin);
  }
  support_ = support;
  band_ = static_cast<float>(band);
}

Placement SolidWalls::placement_of(const Pose& frame) const {
  const glm::dmat3& axes = frame.rotation;
  return {world_.units.point(frame.shift),
          {to_float3(axes[0]), to_float3(axes[1]), to_float3(axes[2])}};
}

Twist SolidWalls::to_local(const Body& body, const Velocity& velocity) const {
  const glm::dmat3& axes = body.now.frame.rotation;
  return {to_vec3(velocity.linear * axes / world_.units.spacing), to_vec3(velocity.angular * axes)};
}

void SolidWalls::put(std::size_t solid, const Pose& frame) {
  const Body& body = bodies_[solid];
  const Box box = box_around(body.bounds, {frame.rotation});
  const glm::dvec3 extent = glm::min(glm::max(-box.min, box.max), body.radius());
  host_states_[solid].now = placement_of(frame);
  host_states_[solid].extent = to_float3(extent / world_.units.spacing + double{band_});
}

void SolidWalls::upload() { states_.upload(host_states_); }

void SolidWalls::place() {
  const std::uint32_t capacity = world_.fields.capacity();
  flags_.ensure(capacity + 1);
  particles_.ensure(capacity);
  covers_.ensure(capacity);
  for (std::size_t k = 0; k < bodies_.size(); ++k) put(k, bodies_[k].now.frame);
  upload();
}

Solids SolidWalls::solids() const {
  return {states_, {tables_, nodes_, world_.dimensions == 3 ? Bricks::side : 1}, world_.tank.space};
}

Contacts SolidWalls::contacts() const {
  return {particles_, near_, slots_, world_.surveyed().near_solids};
}

Range SolidWalls::runs() const { return {divide_up(contacts().count, Contacts::run)}; }

void SolidWalls::find_contacts() {
  const Range particles = world_.particles();
  const Out<std::uint32_t> count = world_.state.span().member(&StepState::near_solids);
  executor_.for_each(particles, FlagNearSolids{solids(), world_.positions, flags_, covers_});
  compact(executor_, particles, flags_, particles_, count);
  const Range near{particles.bound, count};
  executor_.for_each(
      near, FindContacts{solids(), world_.tank, band_, contacts(), world_.positions, covers_});
  if (std::ranges::count(thin_, true) == 0) return;
  executor_.for_each(near, HideAcrossWalls{particles_, world_.neighbourhood().slices,
                                           world_.list_entries(), executor_.traits().slice_width,
                                           world_.tank.space, world_.positions, covers_});
}

bool SolidWalls::make_room() {
  const std::size_t needed = world_.surveyed().near_solids;
  if (needed <= near_.size()) return false;
  const std::size_t room = needed + needed / 2;
  near_ = Buffer<NearParticle>(executor_);
  slots_.ensure(room * Contacts::most);
  near_.ensure(room);
  return true;
}

void SolidWalls::begin_step() {
  const double spacing = world_.units.spacing;
  coupled_ = false;
  bool moving = false;
  for (std::size_t k = 0; k < bodies_.size(); ++k) {
    const Body& body = bodies_[k];
    SolidState& state = host_states_[k];
    put(k, body.now.frame);
    state.before = state.now;
    state.velocity = to_local(body, body.next.velocity);
    const double density = body.yields ? *body.solid.density / particle_mass_ : 0;
    const double mass = density * body.shape.volume;
    const glm::dvec3 moments = density * body.shape.moments / (spacing * spacing);
    state.inertia = {to_vec3(glm::dvec3(mass)), to_vec3(moments)};
    state.weight = {to_local(body, {mass * body.fall}).linear,
                    to_vec3(moments * (body.spin_lag * body.now.frame.rotation))};
    state.brace = to_vec3(body.now.brace * body.now.frame.rotation);
    coupled_ |= body.yields;
    moving |= length_squared(state.velocity.linear) + length_squared(state.velocity.angular) > 0;
  }
  upload();
  executor_.clear(sums_.span());
  weight_share_ = 0;
  if (coupled_)
    executor_.for_each(runs(), HoldSolids{contacts(), states_, world_.viscosity.explicit_media(),
                                          world_.state, sums_});
  if (coupled_ || moving) {
    update_rates();
  } else {
    executor_.clear(velocities_.span());
  }
}

void SolidWalls::update_rates() {
  executor_.for_each({static_cast<std::uint32_t>(bodies_.size())},
                     MoveSolids{states_, sums_, world_.state, weight_share_, velocities_});
  executor_.for_each({contacts().count}, UpdateWallRates{contacts(), states_, velocities_,
                                                         world_.walls.rates(), world_.rates});
}

void SolidWalls::rub(In<Record> old_velocities) {
  weight_share_ = 1;
  if (!rough_ || world_.viscosity.is_implicit()) return;
  executor_.for_each(runs(),
                     RubSolids{contacts(), states_, velocities_, world_.viscosity.explicit_media(),
                               world_.state, old_velocities, world_.velocities, sums_});
}

void SolidWalls::press(In<std::uint32_t> applied) {
  if (!coupled_) return;
  executor_.for_each(
      runs(), PressSolids{contacts(), states_, world_.state, world_.positions, sums_, applied});
  update_rates();
}

void SolidWalls::follow() {
  if (coupled_) update_rates();
}

void SolidWalls::download_sums() {
  executor_.download(host_sums_.data(), sums_.span().address(),
                     host_sums_.size() * sizeof(SolidSums));
}

Velocity SolidWalls::velocity_after(std::size_t solid, double dt) const {
  const Twist local =
      host_states_[solid].velocity_after(host_sums_[solid], static_cast<float>(dt), 1);
  const glm::dmat3& axes = bodies_[solid].now.frame.rotation;
  return {axes * to_dvec3(local.linear) * world_.units.spacing, axes * to_dvec3(local.angular)};
}

void SolidWalls::end_step(double dt) {
  if (coupled_) {
    download_sums();
  } else {
    // No solid needed the pressure as it came, so it is summed whole.
    executor_.for_each(runs(),
                       PressSolids{contacts(), states_, world_.state, world_.velocities, sums_});
  }
  for (std::size_t k = 0; k < bodies_.size(); ++k) {
    if (bodies_[k].yields) bodies_[k].next.velocity = solved_[k] = velocity_after(k, dt);
  }
  world_.bodies.move(dt);
  for (std::size_t k = 0; k < bodies_.size(); ++k) put(k, bodies_[k].next.frame);
  upload();
  executor_.for_each({contacts().count},
                     StopAtSolids{solids(), world_.tank, contacts(), world_.state, world_.positions,
                                  world_.velocities, sums_, world_.substances.masses()});
}

void SolidWalls::commit(double dt) {
  download_sums();
  const double spacing = world_.units.spacing;
  const double newtons = particle_mass_ * spacing / (dt * dt);
  for (std::size_t k = 0; k < bodies_.size(); ++k) {
    Body& body = bodies_[k];
    const Twist impulse = host_sums_[k].impulse.value();
    const glm::dmat3& axes = body.now.frame.rotation;
    body.load = {axes * to_dvec3(impulse.linear) * newtons + body.lift,
                 axes * to_dvec3(impulse.angular) * (newtons * spacing)};
    if (!body.yields) continue;
    const Velocity whole = velocity_after(k, dt);
    body.next.velocity.linear += whole.linear - solved_[k].linear;
    body.next.velocity.angular += whole.angular - solved_[k].angular;
  }
}

}  // namespace slosh
