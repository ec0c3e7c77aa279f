#include "mesh.glsl"

layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
in SURFACE_POINT corners[];
out vec3 position;
out vec3 normal;
out vec3 weights;  // barycentric

void main() {
  for (int i = 0; i < 3; ++i) {
    gl_Position = gl_in[i].gl_Position;
    position = corners[i].position;
    normal = corners[i].normal;
    weights = vec3(equal(ivec3(i), ivec3(0, 1, 2)));
    EmitVertex();
  }
}
