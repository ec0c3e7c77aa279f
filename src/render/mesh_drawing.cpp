#include "render/mesh_drawing.hpp"

#include <algorithm>
#include <cstddef>

#include "render/gl_switch.hpp"
#include "render/layers.hpp"
#include "render/picture_scale.hpp"
#include "render/tint_texture.hpp"

namespace slosh {
namespace {

// The body and back of a taller picture are drawn smaller, down to half its size.
constexpr float fine_body_rows = 1800;
constexpr float rough_body_rows = 400;

constexpr float shortest_outlined_piece = 16;  // points; any less, and the lines merge

}  // namespace

MeshDrawing::MeshDrawing(const FrameBuffers& frame) : frame_(frame) {
  glBindVertexArray(vertex_array_);
  set_float_attribute(0, 3, offsetof(SurfaceVertex, position));
  set_float_attribute(1, 3, offsetof(SurfaceVertex, normal));
}

const RenderTarget& MeshDrawing::draw_layers(const Viewpoint& eye, const View& view) {
  const bool curved = view.settings.curved;
  const float most_rows = view.fine ? fine_body_rows : rough_body_rows;
  const float scale = std::min(std::max(most_rows / eye.viewport.y, 0.5F), 1.0F);
  draw_body(body_, eye.scaled(scale), curved, false);
  body_.texture(1).bind(back_layer_unit);

  view_block_.set(eye);
  front_.bind(eye.size());
  glClear(GL_DEPTH_BUFFER_BIT);
  const GlSwitch culling(GL_CULL_FACE);
  draw_triangles(curved ? curved_front_program_ : front_program_, curved);
  front_.texture().bind(front_layer_unit);
  return front_;
}

void MeshDrawing::draw_sun_layers(const Viewpoint& sun) {
  draw_body(sun_body_, sun, false, true);
  sun_body_.texture(1).bind(front_layer_unit);
}

void MeshDrawing::draw_wireframe(const View& view) const {
  const Wireframes& set = has_tint_volume(frame_.info()) ? tinted_wireframes_ : plain_wireframes_;
  const Program& program = view.settings.curved ? set.curved : set.straight;
  program.set("pixel_scale", samples_per_point(view));
  program.set("shortest_piece", shortest_outlined_piece * samples_per_point(view));
  const GlSwitch culling(GL_CULL_FACE);
  draw_triangles(program, view.settings.curved);
}

void MeshDrawing::draw_body(RenderTarget& body, const Viewpoint& viewpoint, bool curved,
                            bool keep_front) const {
  view_block_.set(viewpoint);
  body.bind(viewpoint.size());
  clear_output(0, glm::vec4(0));
  clear_output(1, {0, 0, 0, no_fluid});

  const Program& program = curved ? curved_body_program_ : body_program_;
  program.set("keep_front", keep_front ? 1 : 0);
  const GlSwitch blending(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE);
  glBlendEquationSeparate(GL_FUNC_ADD, GL_MIN);
  draw_triangles(program, curved);
  glBlendEquation(GL_FUNC_ADD);
  body.texture(0).bind(body_layer_unit);
}

void MeshDrawing::draw_triangles(const Program& program, bool curved) const {
  if (frame_.info().mesh_triangles == 0) return;
  program.use();
  glBindVertexArray(vertex_array_);
  glBindVertexBuffer(0, frame_.buffer(FramePart::mesh_vertices), 0, sizeof(SurfaceVertex));
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, frame_.buffer(FramePart::mesh_triangles));
  glDrawElements(curved ? GL_PATCHES : GL_TRIANGLES,
                 static_cast<GLsizei>(3 * frame_.info().mesh_triangles), GL_UNSIGNED_INT, nullptr);
}

}  // namespace slosh
