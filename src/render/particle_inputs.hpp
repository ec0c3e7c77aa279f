#pragma once

#include "render/frame_buffers.hpp"

namespace slosh {

/// Feeds a part that has four bytes for each particle to an input of the bound vertex array. If the
/// frame lacks the part, the input is (0, 0, 0, -1).
inline void bind_particle_input(GLuint input, const FrameBuffers& frame, FramePart part) {
  if (frame.info().bytes(part) == 0) {
    glDisableVertexAttribArray(input);
    glVertexAttrib4f(input, 0, 0, 0, -1);
    return;
  }
  if (part == FramePart::tints) {
    glVertexAttribFormat(input, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0);
  } else {
    glVertexAttribFormat(input, 1, GL_FLOAT, GL_FALSE, 0);
  }
  glVertexAttribBinding(input, input);
  glBindVertexBuffer(input, frame.buffer(part), 0, sizeof(float));
  glEnableVertexAttribArray(input);
}

}  // namespace slosh
