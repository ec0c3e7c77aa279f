#pragma once

#include <cstddef>
#include <optional>

#include "scene/geometry/triangle_mesh.hpp"

namespace slosh {

/// The one hole of what was taken for a closed body, but may be a bottle.
struct Rim {
  glm::dvec3 direction;
  TriangleMesh bottle;  // without the cap
};

struct RepairedMesh : TriangleMesh {
  std::size_t closed = 0;  // this many triangles bound material, and face away from it; the rest
                           // are thin shells
  bool several_bodies = false;
  bool cracked = false;  // a ray may slip between triangles
  std::optional<Rim> mouth;
};

/// Tells bodies from thin shells in a welded mesh of size 1, whatever its winding. Small holes are
/// capped, and a body that lies wholly in another is a void in it.
RepairedMesh repair(TriangleMesh mesh);

}  // namespace slosh
