#pragma once

#include <glm/vec2.hpp>

#include "render/gl.hpp"

namespace slosh {

/// A picture in GPU memory, with depth.
class RenderTarget {
 public:
  /// Directs drawing here. The content is undefined after a change of size.
  void bind(glm::ivec2 size);

  /// Copies the colours into a rectangle of `framebuffer`, whose `corner` is its bottom left.
  /// Shrinking to half the size averages four pixels into each.
  void copy_to(GLuint framebuffer, glm::ivec2 corner, glm::ivec2 size) const;

  GLuint framebuffer() const { return framebuffer_; }

 private:
  GlObject framebuffer_{glGenFramebuffers, glDeleteFramebuffers};
  GlObject colour_{glGenRenderbuffers, glDeleteRenderbuffers};
  GlObject depth_{glGenRenderbuffers, glDeleteRenderbuffers};
  glm::ivec2 size_{0};
};

}  // namespace slosh
