#include "app/scene_edits.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "render/colour_scale.hpp"
#include "render/palette.hpp"

namespace slosh {

SceneScale::SceneScale(const Scene& scene) {
  // Without gravity, the Earth's still gives times that are pleasant to watch.
  const double gravity =
      glm::length(scene.gravity == glm::dvec3(0) ? Scene{}.gravity : scene.gravity);
  const glm::dvec3 size = scene.domain.bounds.max - scene.domain.bounds.min;
  length = size.x;
  speed = std::sqrt(2 * gravity * size.y);
  period = 4 * std::sqrt(length / gravity);
}

Mobility mobility_of(const Solid& solid) {
  if (solid.density) return Mobility::free;
  return solid.motion ? Mobility::driven : Mobility::fixed;
}

void set_mobility(Solid& solid, Mobility mobility, const Solid& first, const Scene& scene,
                  double time) {
  if (mobility == mobility_of(solid)) return;
  const bool free = mobility == Mobility::free;
  solid.velocity = free ? first.velocity : glm::dvec3(0);
  solid.spin = free ? first.spin : glm::dvec3(0);
  solid.density.reset();
  solid.motion.reset();
  if (free) solid.density = first.density.value_or(scene.top_density() / 2);
  if (mobility == Mobility::driven) {
    solid.motion = starting_at(first.motion.value_or(first_motion(scene)), time);
  }
}

Motion first_motion(const Scene& scene) {
  const SceneScale scale(scene);
  return {.amplitude = {round_step(0.05 * scale.length), 0, 0},
          .period = scale.period,
          .ramp = scale.period};
}

void set_period(Motion& motion, double period, double time) {
  const double elapsed = std::max(std::min(time, motion.stop.value_or(time)) - motion.start, 0.0);
  motion.phase =
      std::remainder(motion.phase + 360 * elapsed * (1 / motion.period - 1 / period), 360);
  motion.period = period;
}

Motion starting_at(Motion motion, double time) {
  if (motion.stop)
    *motion.stop = std::min(*motion.stop + time - motion.start, parameters::time_range.max);
  motion.start = time;
  return motion;
}

void restore_timing(Scene& scene, const Scene& first) {
  const auto restore = [](std::optional<Motion>& motion, const std::optional<Motion>& original) {
    if (!motion) return;
    const Motion plain;
    const Motion& timing = original ? *original : plain;
    motion->phase = timing.phase;
    motion->start = timing.start;
    motion->stop = timing.stop;
  };
  restore(scene.domain.motion, first.domain.motion);
  for (std::size_t i = 0; i < scene.solids.size(); ++i) {
    restore(scene.solids[i].motion, first.solids.at(i).motion);
  }
}

void set_face_type(Face& face, std::optional<WallType> type, const Face& first,
                   const Scene& scene) {
  if (type == face.wall.type) return;
  if (type == first.wall.type) {
    face = first;
    return;
  }
  const WallType acting = type.value_or(scene.domain.walls);
  Face changed{.wall = {.type = type}};
  if (acting == WallType::free_slip || acting == WallType::no_slip) {
    changed.wall.sliding = face.wall.sliding;
    changed.wall.contact_angle = face.wall.contact_angle;
    changed.wall.temperature = face.wall.temperature;
  } else if (acting != WallType::open) {
    changed.level = face.level;
  }
  if (acting == WallType::inflow) changed.speed = round_step(0.2 * SceneScale(scene).speed);
  face = changed;
}

bool has_sources(const Scene& scene) {
  for (int face = 0; face < 6; ++face) {
    if (scene.domain.face(face / 2, face % 2).wall.type == WallType::inflow) return true;
  }
  return !scene.emitters.empty();
}

bool has_temperatures(const Scene& scene) {
  const Interval given = given_temperatures(scene);
  return given.min != scene.temperature || given.max != scene.temperature;
}

}  // namespace slosh
