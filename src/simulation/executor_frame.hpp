#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "physics/surface/marching_cubes.hpp"
#include "simulation/frame.hpp"

namespace slosh {

inline constexpr int longest_texture_side = 2048;  // that OpenGL 4.3 promises in 3-D

/// Of the grid's nodes that are inside. `spacing` is in metres.
VolumeLayout layout_of(const NodeGrid& grid, double spacing);

/// A frame in executor memory.
struct ExecutorFrame final : Frame {
  explicit ExecutorFrame(std::shared_ptr<Executor> owner);

  const FrameInfo& info() const override { return summary; }
  void copy_to_host(FramePart part, void* host) const override;
  std::unique_ptr<GraphicsLink> link(unsigned gl_buffer) const override;
  void copy_to(FramePart part, GraphicsLink& link) const override;

  std::shared_ptr<Executor> executor;
  FrameInfo summary;
  Buffer<Record> particles;
  Buffer<float> vorticities;
  MeshBuffers mesh;
  Buffer<std::uint16_t> volume;
  Buffer<Record> slice;
  Buffer<float> temperatures;
  Buffer<std::uint32_t> tints;
  Buffer<std::uint32_t> volume_tints;

 private:
  const void* address(FramePart part) const;
};

/// Keeps the memory of frames that nobody is reading. They come back from any thread.
class FramePool : public std::enable_shared_from_this<FramePool> {
 public:
  std::shared_ptr<ExecutorFrame> take(const std::shared_ptr<Executor>& executor);

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<ExecutorFrame>> idle_;
};

}  // namespace slosh
