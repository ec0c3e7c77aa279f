#include "physics/bodies/bodies.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <limits>

#include "scene/motion.hpp"
#include "scene/shapes.hpp"

namespace slosh {
namespace {

// 1/s
constexpr double chase = 12;     // closes the distance to the cursor
constexpr double firmness = 48;  // takes a dragged solid to the wanted velocity

constexpr double fastest_parting = 0.05;  // of the fastest drag

/// In domain diagonals. A body that has fallen so far is left where it is.
constexpr double farthest = 10;

/// Passes the corners of the shape before it was turned, which are closer than those after.
Box local_bounds(const Solid& solid, const SolidGeometry& geometry, const Pose& home,
                 int dimensions) {
  return box_around(bounding_box(solid.shape, dimensions), home.inverse() * geometry.placement());
}

Body make_body(const Solid& solid, const Scene& scene) {
  const SolidGeometry geometry(solid, scene.dimensions);
  MassProperties shape = geometry.mass_properties(scene.spacing);
  if (scene.dimensions == 2) {
    shape.axes = geometry.placement().rotation;
    shape.moments = glm::dvec3(shape.moments.z);
  }
  const Pose home{shape.axes, shape.centre};
  return {.solid = solid,
          .geometry = geometry,
          .shape = shape,
          .home = home,
          .bounds = local_bounds(solid, geometry, home, scene.dimensions)};
}

double surface_speed(const Body& body, const Velocity& velocity) {
  return glm::length(velocity.linear) + glm::length(velocity.angular) * body.radius();
}

}  // namespace

Bodies::Bodies(const Scene& scene) : domain_(scene.domain), dimensions_(scene.dimensions) {
  for (const Solid& solid : scene.solids) {
    Body& body = all.emplace_back(make_body(solid, scene));
    body.now = {course(body, 0), {solid.velocity, glm::radians(solid.spin)}};
  }
  configure(scene, 0);
}

void Bodies::configure(const Scene& scene, double time) {
  bool same_contacts = collisions_ && domain_ == scene.domain;
  domain_ = scene.domain;
  const double size = glm::distance(domain_.bounds.min, domain_.bounds.max);
  hand_speed_ = std::max(0.7 * std::sqrt(glm::length(scene.gravity) * size), size);
  for (std::size_t k = 0; k < all.size(); ++k) {
    Body& body = all[k];
    const Solid& solid = scene.solids.at(k);
    same_contacts &= solid.density == body.solid.density && solid.friction == body.solid.friction;
    body.solid = solid;
    body.offset = body.now.frame * course(body, time).inverse();
    body.next = body.now;
    body.acceleration = glm::length(scene.gravity);
  }
  if (same_contacts) return;
  collisions_.reset();
  if (std::ranges::any_of(all, &Body::is_free)) collisions_.emplace(scene, all);
}

Pose Bodies::course(const Body& body, double time) {
  if (!body.solid.motion) return body.home;
  const Box box = body.geometry.bounds();
  return pose_at(*body.solid.motion, 0.5 * (box.min + box.max), time) * body.home;
}

void Bodies::drag(std::size_t body, const glm::dvec3& target) {
  const Body& held = all.at(body);
  // It may go as far out of the tank as it is already, but no farther.
  const Box box = box_around(held.bounds, held.now.frame);
  const glm::dvec3& centre = held.now.frame.shift;
  const glm::dvec3 shift = glm::clamp(target - centre, glm::min(domain_.bounds.min - box.min, 0.0),
                                      glm::max(domain_.bounds.max - box.max, 0.0));
  if (!drag_ || drag_->body != body) {
    drag_ =
        Drag{.body = body, .velocity = held.is_free() ? held.now.velocity.linear : glm::dvec3(0)};
  }
  drag_->target = centre + shift;
}

glm::dvec3 Bodies::drag_velocity(double dt) const {
  glm::dvec3 wanted = (drag_->target - all[drag_->body].now.frame.shift) / (1 / chase + dt);
  wanted *= hand_speed_ / std::max(glm::length(wanted), hand_speed_);
  return glm::mix(wanted, drag_->velocity, std::exp(-firmness * dt));
}

BodyMotion Bodies::driven(const Body& body, double time, double dt) const {
  if (!body.solid.motion && !is_dragged(body)) return {body.now.frame};
  Pose frame = body.offset * course(body, time + dt);
  if (is_dragged(body)) frame.shift += dt * drag_velocity(dt);
  return {frame, velocity_between(body.now.frame, frame, dt)};
}

double Bodies::top_speed(double time, double dt) const {
  double top = drag_ ? glm::length(drag_velocity(dt)) : 0;
  for (const Body& body : all) {
    if (body.outside) continue;
    const Velocity velocity = body.is_free() ? body.now.velocity : driven(body, time, dt).velocity;
    top = std::max(top,
                   surface_speed(body, velocity) + (body.is_free() ? dt * body.acceleration : 0));
  }
  return top;
}

double Bodies::longest_step() const {
  double longest = drag_ ? 1 / firmness : std::numeric_limits<double>::infinity();
  for (const Body& body : all) {
    if (body.solid.motion) longest = std::min(longest, slosh::longest_step(*body.solid.motion));
  }
  return longest;
}

void Bodies::plan(double time, double dt, const glm::dvec3& gravity, const glm::dvec3& held_weight,
                  const InertialForces& tank) {
  planned_dt_ = dt;
  const double size = glm::distance(domain_.bounds.min, domain_.bounds.max);
  for (Body& body : all) {
    const glm::dvec3& centre = body.now.frame.shift;
    const bool lost = body.outside && glm::distance(centre, domain_.bounds.min) > farthest * size;
    body.yields = body.is_free() && !is_dragged(body) && !lost;
    body.lift = -body.shape.volume * held_weight;
    if (body.yields) {
      body.next = body.now;
      body.fall = dt * (gravity + body.lift / (*body.solid.density * body.shape.volume)) +
                  tank.lag(centre, body.now.velocity.linear, dt);
      body.spin_lag = -tank.change.angular;
    } else if (!body.is_free()) {
      body.next = driven(body, time, dt);
    } else {
      const glm::dvec3 spin = std::exp(-chase * dt) * body.now.velocity.angular;
      body.next = {body.now.frame,
                   is_dragged(body) ? Velocity{drag_velocity(dt), spin} : Velocity{}};
    }
  }
}

void Bodies::move(double dt) {
  if (!collisions_) return;
  collisions_->resolve(all, dt);
  // Bullet parts bodies that overlap by a share per step, however short, which would blast the
  // fluid.
  for (Body& body : all) {
    if (!body.is_free()) continue;
    const Velocity& kept = body.next.velocity;
    const Velocity moved = velocity_between(body.now.frame, body.next.frame, dt);
    const Velocity parting{moved.linear - kept.linear, moved.angular - kept.angular};
    const double share = fastest_parting * hand_speed_ / surface_speed(body, parting);
    if (share >= 1) continue;
    body.next.frame = {
        rotation_by(dt * (kept.angular + share * parting.angular)) * body.now.frame.rotation,
        body.now.frame.shift + dt * (kept.linear + share * parting.linear)};
  }
}

void Bodies::commit(double time) {
  if (drag_) drag_->velocity = drag_velocity(planned_dt_);
  for (Body& body : all) {
    body.now = body.next;
    if (body.yields) body.acceleration = glm::length(body.fall) / planned_dt_;
    wrap(body);
    // Only the shift can have changed. A product of rotations would lose its shape step by step.
    body.offset.shift = body.now.frame.shift - body.offset.rotation * course(body, time).shift;
    const Box box = box_around(body.bounds, body.now.frame);
    body.outside = false;
    for (int axis = 0; axis < dimensions_ && body.is_free(); ++axis) {
      body.outside |=
          box.min[axis] > domain_.bounds.max[axis] || box.max[axis] < domain_.bounds.min[axis];
    }
  }
}

/// What leaves through a periodic face comes back through the other.
void Bodies::wrap(Body& body) const {
  if (!body.is_free() && !body.solid.motion) return;
  for (int axis = 0; axis < dimensions_; ++axis) {
    if (!domain_.periodic.at(axis)) continue;
    const double period = domain_.bounds.max[axis] - domain_.bounds.min[axis];
    double& x = body.now.frame.shift[axis];
    x -= period * std::floor((x - domain_.bounds.min[axis]) / period);
  }
}

}  // namespace slosh
