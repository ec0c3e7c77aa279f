#include "simulation/executor_frame.hpp"

#include <array>
#include <utility>

#include "physics/units.hpp"

namespace slosh {

static_assert(sizeof(FrameVertex) == 2 * sizeof(Record));
static_assert(sizeof(SliceSample) == 2 * sizeof(Record));
static_assert(sizeof(SurfaceVertex) == sizeof(MeshVertex));
static_assert(sizeof(Tint) == sizeof(std::uint32_t));

VolumeLayout layout_of(const NodeGrid& grid, double spacing) {
  return {{grid.last.x, grid.last.y, grid.last.z},
          to_dvec3(grid.faces.low) * spacing,
          to_dvec3(grid.faces.high) * spacing};
}

ExecutorFrame::ExecutorFrame(std::shared_ptr<Executor> owner)
    : executor(std::move(owner)),
      particles(*executor),
      vorticities(*executor),
      mesh(*executor),
      volume(*executor),
      slice(*executor),
      temperatures(*executor),
      tints(*executor),
      volume_tints(*executor) {}

void ExecutorFrame::copy_to_host(FramePart part, void* host) const {
  if (summary.bytes(part) > 0) executor->download(host, address(part), summary.bytes(part));
}

std::unique_ptr<GraphicsLink> ExecutorFrame::link(unsigned gl_buffer) const {
  return executor->link(gl_buffer);
}

void ExecutorFrame::copy_to(FramePart part, GraphicsLink& link) const {
  link.write(address(part), summary.bytes(part));
}

const void* ExecutorFrame::address(FramePart part) const {
  const std::array<const void*, frame_part_count> addresses{
      particles.span().address(),    vorticities.span().address(), mesh.vertices.span().address(),
      mesh.indices.span().address(), volume.span().address(),      slice.span().address(),
      temperatures.span().address(), tints.span().address(),       volume_tints.span().address()};
  return addresses.at(static_cast<std::size_t>(part));
}

std::shared_ptr<ExecutorFrame> FramePool::take(const std::shared_ptr<Executor>& executor) {
  std::unique_ptr<ExecutorFrame> frame;
  if (const std::lock_guard lock(mutex_); !idle_.empty()) {
    frame = std::move(idle_.back());
    idle_.pop_back();
  }
  if (!frame) frame = std::make_unique<ExecutorFrame>(executor);
  return {frame.release(), [pool = shared_from_this()](ExecutorFrame* used) {
            const std::lock_guard lock(pool->mutex_);
            pool->idle_.emplace_back(used);
          }};
}

}  // namespace slosh
