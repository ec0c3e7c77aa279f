#include "render/coloured_particles.hpp"

#include <cstddef>

#include "render/particle_inputs.hpp"

namespace slosh {
namespace {

// Keeps particles that lie on a wall or on the plane from blinking with the rounding.
constexpr double clipping_slack = 0.01;  // spacings

}  // namespace

ColouredParticles::ColouredParticles() {
  glBindVertexArray(vertex_array_);
  set_float_attribute(0, 4, offsetof(FrameVertex, position));
  set_float_attribute(1, 4, offsetof(FrameVertex, velocity));
}

void ColouredParticles::bind(const Program& program, const FrameBuffers& frame, const Scene& scene,
                             const View& view) const {
  glm::vec4 highlight{0};
  if (view.marker) {
    const ToolStroke& stroke = view.marker->stroke;
    highlight = {glm::dvec3(view.camera.eye_from_scene(frame.info().tank(stroke.target))[3]),
                 stroke.radius / view.camera.distance()};
  }
  const Box shown = shown_region(scene, view);
  const double slack = clipping_slack * scene.spacing;

  program.use();
  program.set("highlight", highlight);
  program.set("shown_min", glm::vec3(shown.min - slack - frame.info().origin));
  program.set("shown_max", glm::vec3(shown.max + slack - frame.info().origin));
  colour_map_.bind(program, view.colours);

  glBindVertexArray(vertex_array_);
  glBindVertexBuffer(0, frame.buffer(FramePart::particles), 0, sizeof(FrameVertex));
  bind_particle_input(2, frame, FramePart::vorticities);
  bind_particle_input(3, frame, FramePart::temperatures);
  bind_particle_input(4, frame, FramePart::tints);
}

}  // namespace slosh
