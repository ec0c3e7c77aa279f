#include "render/particle_buffer.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace slosh {
namespace {

GLsizeiptr bytes_of(std::size_t particles) {
  return static_cast<GLsizeiptr>(particles * sizeof(FrameVertex));
}

}  // namespace

void ParticleBuffer::upload(const Frame& frame) {
  info_ = frame.info();
  if (info_.particles == 0) return;

  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  reserve(info_.particles);
  if (!info_.on_gpu) link_.reset();
  if (info_.on_gpu && !link_failed_ && write_through_link(frame)) return;

  host_copy_.resize(info_.particles);
  frame.copy_to_host(host_copy_);
  glBufferSubData(GL_ARRAY_BUFFER, 0, bytes_of(info_.particles), host_copy_.data());
}

void ParticleBuffer::reserve(std::size_t particles) {
  if (particles <= capacity_ && particles >= capacity_ / 4) return;
  link_.reset();
  capacity_ = particles + particles / 8;  // so that pouring does not relink at every frame
  glBufferData(GL_ARRAY_BUFFER, bytes_of(capacity_), nullptr, GL_STREAM_DRAW);
}

bool ParticleBuffer::write_through_link(const Frame& frame) {
  try {
    if (!link_) link_ = frame.link(buffer_);
    if (link_) frame.copy_to(*link_);
  } catch (const std::runtime_error& error) {
    link_.reset();
    link_failed_ = true;
    notify_(
        fmt::format("CUDA cannot write to this OpenGL context ({}). The simulation stays on the "
                    "GPU, and frames are copied through the host.",
                    error.what()));
  }
  return linked();
}

}  // namespace slosh
