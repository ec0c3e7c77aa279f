#include "simulation/frame.hpp"

namespace slosh {

std::size_t FrameInfo::bytes(FramePart part) const {
  switch (part) {
    case FramePart::particles:
      return sizeof(FrameVertex) * particles;
    case FramePart::vorticities:
      return request.vorticities ? sizeof(float) * particles : 0;
    case FramePart::mesh_vertices:
      return sizeof(SurfaceVertex) * mesh_vertices;
    case FramePart::mesh_triangles:
      return sizeof(Triangle) * mesh_triangles;
    case FramePart::volume:
      return sizeof(std::uint16_t) * volume.nodes.x * volume.nodes.y * volume.nodes.z;
    case FramePart::slice:
      return sizeof(SliceSample) * slice.nodes.x * slice.nodes.y;
    case FramePart::temperatures:
      return request.temperatures ? sizeof(float) * particles : 0;
    case FramePart::tints:
      return tinted ? sizeof(Tint) * particles : 0;
    case FramePart::volume_tints:
      return sizeof(Tint) * tint_volume.nodes.x * tint_volume.nodes.y * tint_volume.nodes.z;
  }
  return 0;
}

}  // namespace slosh
