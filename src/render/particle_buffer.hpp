#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "render/gl.hpp"
#include "simulation/frame.hpp"

namespace slosh {

/// Tells the user something that is not an error.
using Notify = std::function<void(const std::string&)>;

/// The GL buffer of `FrameVertex`. A GPU back end writes it directly; if that ever fails, frames go
/// through the host from then on, with one notice.
class ParticleBuffer {
 public:
  explicit ParticleBuffer(Notify notify) : notify_(std::move(notify)) {}

  void upload(const Frame& frame);

  GLuint buffer() const { return buffer_; }
  /// Of the last frame uploaded.
  const FrameInfo& info() const { return info_; }
  /// Whether the last frame arrived without touching the host.
  bool linked() const { return link_ != nullptr; }

 private:
  void reserve(std::size_t particles);
  bool write_through_link(const Frame& frame);

  Notify notify_;
  GlObject buffer_{glGenBuffers, glDeleteBuffers};
  std::unique_ptr<GraphicsLink> link_;  // after `buffer_`, so that it is destroyed first
  bool link_failed_ = false;
  std::size_t capacity_ = 0;
  std::vector<FrameVertex> host_copy_;
  FrameInfo info_;
};

}  // namespace slosh
