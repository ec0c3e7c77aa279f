#pragma once

#include <cstddef>
#include <optional>

#include "render/frame_buffers.hpp"
#include "render/program.hpp"
#include "render/texture.hpp"

namespace slosh {

/// A volume's size changes with most frames, and this seldom does. It depends on no earlier
/// frame, so neither does the rounding of lookups.
glm::ivec3 room_for(glm::ivec3 size);

/// A frame's volume, as field.glsl and trace.glsl read it. The frame must have one that is not
/// empty. Each texture is filled once for each frame, on the GPU.
class VolumeTextures {
 public:
  explicit VolumeTextures(const FrameBuffers& frame) : frame_(frame) {}

  void bind_field(const Program& program);
  /// Also binds what lets rays skip the space that has no surface. `fine` traces with more care.
  void bind_for_tracing(const Program& program, bool fine);

 private:
  void find_clearances();

  const FrameBuffers& frame_;
  Texture field_{GL_R16, GL_LINEAR, GL_TEXTURE_3D};
  Texture clearances_{GL_R8UI, GL_NEAREST, GL_TEXTURE_3D};
  Texture partial_clearances_{GL_R8UI, GL_NEAREST, GL_TEXTURE_3D};
  std::optional<std::size_t> field_upload_;
  std::optional<std::size_t> clearances_upload_;
  Program marking_program_{"bricks.comp"};
  Program spreading_program_{"bricks.comp", "SPREAD"};
};

}  // namespace slosh
