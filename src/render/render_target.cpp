#include "render/render_target.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace slosh {
namespace {

void attach(GLuint renderbuffer, GLenum attachment, GLenum format, glm::ivec2 size) {
  glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
  glRenderbufferStorage(GL_RENDERBUFFER, format, size.x, size.y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

}  // namespace

void RenderTarget::bind(glm::ivec2 size) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glViewport(0, 0, size.x, size.y);
  if (size == size_) return;

  attach(colour_, GL_COLOR_ATTACHMENT0, GL_RGBA8, size);
  attach(depth_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, size);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw std::runtime_error(
        fmt::format("OpenGL cannot make a picture of {} x {} pixels", size.x, size.y));
  }
  size_ = size;
}

void RenderTarget::copy_to(GLuint framebuffer, glm::ivec2 corner, glm::ivec2 size) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
  glBlitFramebuffer(0, 0, size_.x, size_.y, corner.x, corner.y, corner.x + size.x,
                    corner.y + size.y, GL_COLOR_BUFFER_BIT, size == size_ ? GL_NEAREST : GL_LINEAR);
}

}  // namespace slosh
