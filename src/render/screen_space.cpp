#include "render/screen_space.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "render/gl_switch.hpp"
#include "render/layers.hpp"
#include "render/particle_inputs.hpp"

namespace slosh {
namespace {

constexpr int depths_unit = 4;

// In spacings. The spheres just close the gaps of a square lattice.
constexpr float sphere_radius = 0.78F;
constexpr float thickness_radius = 1.7F;

constexpr int ghosts = 3;  // of a particle at a face of the region; see splat.vert

constexpr float body_rows = 240;  // thickness varies slowly, and its splats overlap many times

}  // namespace

ScreenSpace::ScreenSpace(const FrameBuffers& frame) : frame_(frame) {
  glBindVertexArray(vertex_array_);
  set_float_attribute(0, 3, offsetof(FrameVertex, position));
  set_float_attribute(1, 1, offsetof(FrameVertex, density));
}

const RenderTarget& ScreenSpace::draw_layers(const Viewpoint& eye, const Scenery& scenery,
                                             bool fine) {
  const float body_scale = std::min((fine ? 2 : 0.75F) * body_rows / eye.viewport.y, 1.0F);
  draw_body(camera_targets_, eye.scaled(body_scale));
  draw_front(camera_targets_, eye, scenery, fine);
  return camera_targets_.front;
}

void ScreenSpace::draw_sun_layers(const Viewpoint& sun, const Scenery& scenery) {
  draw_body(sun_targets_, sun.scaled(std::min(body_rows / sun.viewport.y, 1.0F)));
  draw_front(sun_targets_, sun, scenery, true);
}

void ScreenSpace::draw_body(Targets& targets, const Viewpoint& viewpoint) const {
  view_block_.set(viewpoint);
  targets.body.bind(viewpoint.size());
  clear_output(0, glm::vec4(0));
  const GlSwitch blending(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE);
  draw_splats(thickness_program_, thickness_radius, 1.5F, 1);
  targets.body.texture().bind(body_layer_unit);
}

void ScreenSpace::draw_front(Targets& targets, const Viewpoint& viewpoint, const Scenery& scenery,
                             bool fine) const {
  view_block_.set(viewpoint);
  for (RenderTarget* target : {&targets.half_smoothed, &targets.depths}) {
    target->bind(viewpoint.size());
    clear_output(0, glm::vec4(no_fluid));
  }
  glClear(GL_DEPTH_BUFFER_BIT);
  draw_splats(depth_program_, sphere_radius, 0, viewpoint.perspective == 0 ? 1 : 1 + ghosts);

  const auto filter = [&](const RenderTarget& from, RenderTarget& to) {
    to.bind(viewpoint.size());
    from.texture().bind(depths_unit);
    pass_.cover_all(smoothing_program_, ScreenPass::Pixels::fluid);
  };
  // The taps are sparse, so each smaller radius fills in between those of the last.
  for (const float radius : fine ? std::vector{2.7F, 1.4F, 0.55F} : std::vector{2.7F, 0.9F}) {
    smoothing_program_.set("radius", radius);
    smoothing_program_.set("along", glm::vec2(1, 0));
    filter(targets.depths, targets.half_smoothed);
    smoothing_program_.set("along", glm::vec2(0, 1));
    filter(targets.half_smoothed, targets.depths);
  }

  targets.front.bind(viewpoint.size());
  clear_output(0, glm::vec4(no_fluid));
  glClear(GL_DEPTH_BUFFER_BIT);
  targets.depths.texture().bind(depths_unit);
  pass_.cover_box(normals_program_, box_between(scenery.region_min, scenery.region_max),
                  ScreenPass::Pixels::all);
  targets.front.texture().bind(front_layer_unit);
}

void ScreenSpace::draw_splats(const Program& program, float radius, float least_pixels,
                              int instances) const {
  if (frame_.info().particles == 0) return;
  program.use();
  program.set("radius", radius);
  program.set("least_pixels", least_pixels);
  glEnable(GL_PROGRAM_POINT_SIZE);
  glBindVertexArray(vertex_array_);
  glBindVertexBuffer(0, frame_.buffer(FramePart::particles), 0, sizeof(FrameVertex));
  bind_particle_input(2, frame_, FramePart::tints);
  glDrawArraysInstanced(GL_POINTS, 0, static_cast<GLsizei>(frame_.info().particles), instances);
}

}  // namespace slosh
