#pragma once

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/graphics_link.hpp"
#include "core/pose.hpp"
#include "scene/scene.hpp"

namespace slosh {

/// A plane across one axis.
struct Plane {
  Axis normal = Axis::z;
  double at = 0;  // m
  bool operator==(const Plane&) const = default;
};

/// What a frame is to hold besides the particles. Only what is asked for takes time and memory.
struct FrameRequest {
  bool vorticities = false;
  bool temperatures = false;
  bool tints = false;        // of the particles; the slice then leaves out what has no opacity
  bool tint_volume = false;  // it brings the particles' tints too
  bool mesh = false;
  bool volume = false;  // the mesh stands in for it if the fluid is spread too widely
  SurfaceSettings surface;
  std::optional<Box> region;  // m; the mesh and the volume are cut to it, and to the domain
  std::optional<Plane> slice;
  bool operator==(const FrameRequest&) const = default;
};

/// The arrays in a frame. Their positions are in metres from the frame's origin, and like their
/// velocities they are relative to the tank.
enum class FramePart {
  particles,       // FrameVertex
  vorticities,     // a float per particle, in 1/s: the curl's size, or in 2-D its z component
  mesh_vertices,   // SurfaceVertex
  mesh_triangles,  // Triangle
  volume,          // std::uint16_t; see VolumeLayout
  slice,           // SliceSample; see SliceLayout
  temperatures,    // a float per particle, in K
  tints,           // a Tint per particle
  volume_tints,    // Tint; see `FrameInfo::tint_volume`
};
inline constexpr std::size_t frame_part_count = 9;

/// The fluid's own colour, in sRGB, and its opacity: of its material, its dye and its frozen share.
/// See physics/surface/tint.hpp.
using Tint = glm::vec<4, std::uint8_t>;

struct FrameVertex {
  glm::vec3 position;
  float pressure;      // Pa
  glm::vec3 velocity;  // m/s
  float density;       // kg/m^3
};

/// Where the fluid meets a face of the domain or region, the mesh has a flat cap with that face's
/// normal. A 2-D scene's mesh is a slab one spacing thick, centred on z = 0.
struct SurfaceVertex {
  glm::vec3 position;
  glm::vec3 normal;  // outward, of length 1
};

/// Indices of vertices, anticlockwise from outside.
using Triangle = glm::vec<3, std::uint32_t>;

/// The field whose level 1/2 is the surface, from 0 in air to 65535 in fluid, on a dense grid with
/// x running fastest. Its first and last nodes are the corners of a box around the fluid. Beyond
/// the box is air, so a face of it on which the field exceeds 1/2 is a cap.
struct VolumeLayout {
  glm::ivec3 nodes{0};  // all 0, or all at least 2
  glm::vec3 low{0};
  glm::vec3 high{0};
};

/// Means over the particles near a point. They are 0 only where no particle is within reach, so
/// they can be interpolated right up to the surface.
struct SliceSample {
  glm::vec3 velocity;  // m/s
  float fill;          // the fluid is where this exceeds 1/2
  float pressure;      // Pa
  float density;       // kg/m^3
  float vorticity;     // 1/s
  float temperature;   // K
};

/// Sample (i, j), at index i + j * nodes.x, lies at `corner + i * step_i + j * step_j`. The samples
/// cover the fluid's part of the plane, and end on any wall that it touches.
struct SliceLayout {
  glm::ivec2 nodes{0};  // both 0, or both at least 2
  glm::vec3 corner{0};
  glm::vec3 step_i{0};
  glm::vec3 step_j{0};
};

struct FrameInfo {
  std::size_t particles = 0;
  glm::dvec3 origin{0};      // m; fixed for a simulation
  float max_speed = 0;       // m/s
  float rms_speed = 0;       // m/s
  float pressure_scale = 0;  // Pa; about the hydrostatic or dynamic pressure of the whole flow
  bool on_gpu = false;
  double time = 0;  // s

  Pose tank;                 // takes the tank, and all that is in it, to its place in the world
  std::vector<Pose> solids;  // each takes a solid from its place in the scene to that in the tank

  FrameRequest request;     // what follows is empty unless it was asked for
  float rms_vorticity = 0;  // 1/s; with `vorticities` or `slice`
  float coldest = 0;        // K; with `temperatures` or `slice`
  float hottest = 0;
  bool tinted = false;  // it has tints: they were asked for, and the fluid is not all one colour
  VolumeLayout tint_volume;  // all 0 in its nodes that are far from any fluid
  std::size_t mesh_vertices = 0;
  std::size_t mesh_triangles = 0;
  VolumeLayout volume;
  SliceLayout slice;

  std::size_t bytes(FramePart part) const;
};

/// A snapshot of the fluid, kept in the back end's memory. It may be read on another thread while
/// the simulation steps, and may outlive the simulation.
class Frame {
 public:
  virtual ~Frame() = default;

  virtual const FrameInfo& info() const = 0;

  /// `host` has room for `info().bytes(part)`.
  virtual void copy_to_host(FramePart part, void* host) const = 0;

  template <class Element>
  std::vector<Element> read(FramePart part) const {
    std::vector<Element> elements(info().bytes(part) / sizeof(Element));
    if (!elements.empty()) copy_to_host(part, elements.data());
    return elements;
  }

  /// Null when the frame is in host memory anyway. Throws std::runtime_error, with the reason,
  /// when the GPU cannot reach the current GL context.
  virtual std::unique_ptr<GraphicsLink> link(unsigned gl_buffer) const = 0;

  /// Writes a part without touching the host. A link serves every frame of its back end.
  virtual void copy_to(FramePart part, GraphicsLink& link) const = 0;
};

}  // namespace slosh
