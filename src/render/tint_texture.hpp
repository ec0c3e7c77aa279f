#pragma once

#include <cstddef>
#include <optional>

#include "render/frame_buffers.hpp"
#include "render/texture.hpp"
#include "render/viewpoint.hpp"

namespace slosh {

/// Whether a frame is to be drawn by shaders that define TINTED.
inline bool has_tint_volume(const FrameInfo& frame) { return frame.tint_volume.nodes.x > 0; }

/// A frame's volume of tints, as tints.glsl reads it.
class TintTexture {
 public:
  /// It does nothing for a frame that has none.
  void bind(const FrameBuffers& frame);

 private:
  struct Layout {
    glm::vec4 low;
    glm::vec4 high;
    glm::vec4 last_node;
  };

  Texture texture_{GL_RGBA8, GL_LINEAR, GL_TEXTURE_3D};
  UniformBlock<Layout, 2> block_;
  std::optional<std::size_t> upload_;
};

}  // namespace slosh
