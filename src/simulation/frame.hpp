#pragma once

#include <cstddef>
#include <glm/vec3.hpp>
#include <memory>
#include <span>

#include "core/graphics_link.hpp"

namespace slosh {

/// One particle as the renderer reads it.
struct FrameVertex {
  glm::vec3 position;  // m, relative to the frame's origin
  float pressure;      // Pa
  glm::vec3 velocity;  // m/s
  float density;       // kg/m^3
};

struct FrameInfo {
  std::size_t particles = 0;
  glm::dvec3 origin{0};      // m; fixed for a simulation
  float max_speed = 0;       // m/s
  float pressure_scale = 0;  // Pa; about the hydrostatic or dynamic pressure of the whole flow
  bool on_gpu = false;
};

/// A snapshot of the particles, kept in the back end's memory. It may be read on another thread
/// while the simulation steps, and may outlive the simulation.
class Frame {
 public:
  virtual ~Frame() = default;

  virtual const FrameInfo& info() const = 0;

  /// `vertices` holds `info().particles` elements.
  virtual void copy_to_host(std::span<FrameVertex> vertices) const = 0;

  /// Null when the frame is in host memory anyway. Throws std::runtime_error, with the reason,
  /// when the GPU cannot reach the current GL context.
  virtual std::unique_ptr<GraphicsLink> link(unsigned gl_buffer) const = 0;

  /// Writes the vertices without touching the host. A link serves every frame of its back end.
  virtual void copy_to(GraphicsLink& link) const = 0;
};

}  // namespace slosh
