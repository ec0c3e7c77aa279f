#pragma once

#include "render/frame_buffers.hpp"
#include "render/program.hpp"
#include "render/render_target.hpp"
#include "render/view.hpp"
#include "render/viewpoint.hpp"

namespace slosh {

/// Draws a frame's mesh, as layers (see layers.hpp) or as a wireframe.
class MeshDrawing {
 public:
  explicit MeshDrawing(const FrameBuffers& frame);

  /// Binds all three layers, and returns the target that holds the depth buffer.
  const RenderTarget& draw_layers(const Viewpoint& eye, const View& view);
  /// Binds the body and a rough front, both from one pass.
  void draw_sun_layers(const Viewpoint& sun);

  /// Draws into the current target.
  void draw_wireframe(const View& view) const;

 private:
  struct Wireframes {
    std::string_view tints;  // a macro
    Program straight{"mesh.vert", "wireframe.geom", "wireframe.frag", tints};
    Program curved{"mesh.vert",      "mesh.tesc",      "mesh.tese",
                   "wireframe.geom", "wireframe.frag", tints};
  };

  void draw_body(RenderTarget& body, const Viewpoint& viewpoint, bool curved,
                 bool keep_front) const;
  void draw_triangles(const Program& program, bool curved) const;

  const FrameBuffers& frame_;
  GlObject vertex_array_{glGenVertexArrays, glDeleteVertexArrays};
  ViewBlock view_block_;
  Texture depth_{GL_DEPTH_COMPONENT32F};
  RenderTarget front_{{GL_RGBA32F}, &depth_};
  RenderTarget body_{GL_RG32F, GL_RGBA32F};  // the outputs of mesh_body.frag
  RenderTarget sun_body_{GL_RG32F, GL_RGBA32F};

  Program front_program_{"mesh.vert", "mesh_front.frag"};
  Program body_program_{"mesh.vert", "mesh_body.frag"};
  Program curved_front_program_{"mesh.vert", "mesh.tesc", "mesh.tese", "mesh_front.frag"};
  Program curved_body_program_{"mesh.vert", "mesh.tesc", "mesh.tese", "mesh_body.frag"};
  Wireframes plain_wireframes_{"PLAIN"};
  Wireframes tinted_wireframes_{"TINTED"};
};

}  // namespace slosh
