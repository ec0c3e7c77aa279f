#include "physics/forces/held_tool.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace slosh {
namespace {

constexpr double hand_rate = 6;  // 1/s; about how fast a person moves the mouse by one radius
// These are multiples of the tool's rate.
constexpr double chase = 4;      // closes the distance to the cursor
constexpr double top_speed = 5;  // in radii
constexpr double firmness = 10;  // takes particles to the wanted velocity

// How fast heat, cold and dye take hold. A small scene runs far behind the clock, so each step
// counts for at least so much.
constexpr double soaking = 5;  // 1/s
constexpr double least_soaking = 0.04;

bool moves_fluid(Tool tool) {
  return tool == Tool::grab || tool == Tool::push || tool == Tool::stir;
}

}  // namespace

HeldTool::HeldTool(World& world, const ToolStroke& stroke) : world_(world) {
  aim(stroke);
  position_ = stroke_.target;
  switch (stroke.tool) {
    case Tool::push:
    case Tool::stir:
      return;
    case Tool::grab:
      grips_.emplace(world.fields, "grip");
      world.executor.for_each(world.particles(), TakeHold{handle(0), world.positions, *grips_});
      break;
    case Tool::heat:
    case Tool::cool:
      world.heat.switch_on();
      break;
    case Tool::dye:
      world.dye.switch_on();
      break;
  }
  world.refresh();
}

void HeldTool::aim(const ToolStroke& stroke) {
  const Units& units = world_.units;
  const Space& space = world_.tank.space;
  stroke_ = stroke;
  stroke_.radius = std::max(stroke.radius, units.spacing);
  // The handle stays far enough inside the tank not to crush what it holds against a wall.
  const double margin = stroke.tool == Tool::grab ? 0.4 * stroke_.radius / units.spacing : 0;
  for (int axis = 0; axis < 3; ++axis) {
    const double inset = std::min(margin, 0.5 * (space.high[axis] - space.low[axis]));
    const double wanted = (stroke.target[axis] - units.origin[axis]) / units.spacing;
    const double kept =
        std::min(std::max(wanted, space.low[axis] + inset), space.high[axis] - inset);
    stroke_.target[axis] = units.origin[axis] + kept * units.spacing;
  }
  if (!moves_fluid(stroke.tool)) position_ = stroke_.target;
}

/// In small scenes gravity and surface tension are quicker than the hand, and the tool has to keep
/// up with them. A large tool is slowed to speeds that suit the tank.
double HeldTool::rate() const {
  const double spacing = world_.units.spacing;
  const Space& space = world_.tank.space;
  // Tension accelerates a drop of about the tool's size by sigma / (density x size^2).
  const double drop = 1.5 * stroke_.radius / spacing;
  const double pull =
      (glm::length(to_dvec3(world_.gravity)) + square(world_.tension.speed() / drop)) * spacing;
  const double tank = glm::distance(to_dvec3(space.low), to_dvec3(space.high)) * spacing;
  const auto rate_over = [&](double length, double by_hand) {
    return std::max(by_hand, std::sqrt(pull / length));
  };
  return std::min(rate_over(stroke_.radius, hand_rate),
                  0.5 * rate_over(tank, 1) * tank / stroke_.radius);
}

glm::dvec3 HeldTool::velocity(double dt) const {
  const glm::dvec3 wanted = (stroke_.target - position_) / (1 / (chase * rate()) + dt);
  const double limit = top_speed * rate() * stroke_.radius;
  return wanted * (limit / std::max(glm::length(wanted), limit));
}

double HeldTool::speed() const {
  if (!moves_fluid(stroke_.tool)) return 0;
  return (glm::length(velocity(0)) + 2 * rate() * stroke_.radius) / world_.units.spacing;
}

Handle HeldTool::handle(double dt) const {
  const Units& units = world_.units;
  const double progress =
      moves_fluid(stroke_.tool) ? firmness * rate() * dt : std::max(soaking * dt, least_soaking);
  return {.space = world_.tank.space,
          .position = units.point(position_),
          .velocity = units.vector(velocity(dt)),
          .radius = static_cast<float>(stroke_.radius / units.spacing),
          .rate = static_cast<float>(rate()),
          .blend = static_cast<float>(1 - std::exp(-progress))};
}

void HeldTool::apply(double dt) const {
  Executor& executor = world_.executor;
  const Range particles = world_.particles();
  if (grips_) {
    const Float3 lift = to_float3(-dt * to_dvec3(world_.gravity));
    executor.for_each(particles,
                      Carry{handle(dt), lift, world_.positions, *grips_, world_.velocities});
  } else if (stroke_.tool == Tool::push) {
    executor.for_each(particles, Push{handle(dt), world_.positions, world_.velocities});
  } else if (stroke_.tool == Tool::heat) {
    world_.heat.warm(handle(dt));
  } else if (stroke_.tool == Tool::cool) {
    world_.heat.cool(handle(dt));
  } else if (stroke_.tool == Tool::dye) {
    world_.dye.stain(handle(dt));
  } else {
    const glm::dvec3 axis = world_.dimensions == 2 ? glm::dvec3(0, 0, stroke_.axis.z < 0 ? -1 : 1)
                                                   : glm::normalize(stroke_.axis);
    executor.for_each(particles,
                      Stir{handle(dt), to_float3(axis), world_.positions, world_.velocities});
  }
}

void HeldTool::move(double dt) { position_ += dt * velocity(dt); }

}  // namespace slosh
