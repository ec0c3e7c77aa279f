#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <span>

#include "render/program.hpp"

namespace slosh {

struct Line {
  glm::vec3 from;  // m, relative to the frame's origin
  float width;     // pixels, at a pixel scale of 1
  glm::vec3 to;
  glm::vec4 colour;
};

/// Draws smooth lines over the picture. Core OpenGL's own are one pixel wide, and jagged.
class Lines {
 public:
  Lines();

  /// `hidden_opacity` is how well the parts behind the fluid show through it.
  void draw(std::span<const Line> lines, float pixel_scale, float hidden_opacity) const;

 private:
  Program program_{"line.vert", "line.frag"};
  GlObject vertex_array_{glGenVertexArrays, glDeleteVertexArrays};
  GlObject buffer_{glGenBuffers, glDeleteBuffers};
};

}  // namespace slosh
