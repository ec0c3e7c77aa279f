#include "render/tint_texture.hpp"

#include "render/volume_textures.hpp"

namespace slosh {

void TintTexture::bind(const FrameBuffers& frame) {
  constexpr int unit = 11;
  if (!has_tint_volume(frame.info())) return;
  const VolumeLayout& layout = frame.info().tint_volume;
  if (upload_ != frame.uploads()) {
    texture_.resize(room_for(layout.nodes));
    texture_.fill_from(frame.buffer(FramePart::volume_tints), layout.nodes, GL_RGBA,
                       GL_UNSIGNED_BYTE);
    upload_ = frame.uploads();
  }
  texture_.bind(unit);
  block_.set({{layout.low, 0}, {layout.high, 0}, {layout.nodes - 1, 0}});
}

}  // namespace slosh
