#include "render/backdrop.hpp"

#include <glm/geometric.hpp>

#include "render/outlines.hpp"

namespace slosh {

const RenderTarget& Backdrop::picture(const Scene& scene, const Camera& camera, glm::ivec2 size,
                                      glm::dvec3 origin) {
  const Subject subject{scene.domain, scene.spacing, camera, size};
  if (subject_ == subject) return picture_;
  subject_ = subject;

  const Box tank = drawn_tank(scene);
  glm::vec3 walls{0};
  for (int axis = 0; axis < 3; ++axis) {
    walls[axis] = scene.domain.walls == WallType::open || scene.domain.periodic.at(axis) ? 0 : 1;
  }
  program_.use();
  program_.set("tank_min", glm::vec3(tank.min - origin));
  program_.set("tank_max", glm::vec3(tank.max - origin));
  program_.set("walls", walls);
  program_.set("grid_step", static_cast<float>(round_step(glm::distance(tank.min, tank.max) / 12)));

  picture_.bind(size);
  glDisable(GL_DEPTH_TEST);
  glBindVertexArray(no_vertices_);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  return picture_;
}

}  // namespace slosh
