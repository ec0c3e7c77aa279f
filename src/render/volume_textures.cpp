#include "render/volume_textures.hpp"

#include <algorithm>
#include <bit>

namespace slosh {
namespace {

constexpr int field_unit = 1;
constexpr int clearances_unit = 2;
constexpr int brick_cells = 4;  // as in bricks.glsl

}  // namespace

glm::ivec3 room_for(glm::ivec3 size) {
  for (int axis = 0; axis < 3; ++axis) {
    const int step = std::max(static_cast<int>(std::bit_floor<unsigned>(size[axis]) / 4), 8);
    size[axis] = (size[axis] + step - 1) / step * step;
  }
  return size;
}

void VolumeTextures::bind_field(const Program& program) {
  const VolumeLayout& layout = frame_.info().volume;
  if (field_upload_ != frame_.uploads()) {
    field_.resize(room_for(layout.nodes));
    field_.fill_from(frame_.buffer(FramePart::volume), layout.nodes, GL_RED, GL_UNSIGNED_SHORT);
    field_upload_ = frame_.uploads();
  }
  field_.bind(field_unit);
  program.set("last_node", glm::vec3(layout.nodes - 1));
  program.set("field_min", layout.low);
  program.set("field_max", layout.high);
}

void VolumeTextures::bind_for_tracing(const Program& program, bool fine) {
  bind_field(program);
  if (clearances_upload_ != frame_.uploads()) find_clearances();
  clearances_.bind(clearances_unit);
  program.set("fine", fine ? 1 : 0);
}

void VolumeTextures::find_clearances() {
  const glm::ivec3 bricks = (frame_.info().volume.nodes - 2) / brick_cells + 1;
  const auto fill = [&](Texture& result, const Program& program) {
    result.resize(room_for(bricks));
    bind_field(program);
    glBindImageTexture(0, result.name(), 0, GL_TRUE, 0, GL_WRITE_ONLY, GL_R8UI);
    program.dispatch(bricks);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    result.bind(clearances_unit);
  };
  fill(partial_clearances_, marking_program_);
  for (int axis = 0; axis < 3; ++axis) {
    spreading_program_.set("axis", axis);
    fill(axis == 1 ? partial_clearances_ : clearances_, spreading_program_);
  }
  clearances_upload_ = frame_.uploads();
}

}  // namespace slosh
