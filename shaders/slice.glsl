// The frame's slice. Set by SliceSamples.

layout(binding = 1) uniform samplerBuffer slice_samples;  // two texels for each SliceSample
uniform vec2 slice_cells;  // one fewer than the nodes
uniform vec3 slice_corner;
uniform vec3 slice_step_i;
uniform vec3 slice_step_j;

struct SliceSample {
  vec3 velocity;
  float fill;
  float pressure;
  float density;
  float vorticity;
  float temperature;
};

// A `node` is a place on the slice, counted in its steps.
vec3 slice_position(vec2 node) {
  return slice_corner + node.x * slice_step_i + node.y * slice_step_j;
}

vec2 slice_node(vec3 position) {
  vec3 offset = position - slice_corner;
  return vec2(dot(offset, slice_step_i) / dot(slice_step_i, slice_step_i),
              dot(offset, slice_step_j) / dot(slice_step_j, slice_step_j));
}

vec4 blend_texels(int first, int row, vec2 share) {
  return mix(mix(texelFetch(slice_samples, first), texelFetch(slice_samples, first + 2), share.x),
             mix(texelFetch(slice_samples, first + row), texelFetch(slice_samples, first + row + 2),
                 share.x),
             share.y);
}

SliceSample slice_at(vec2 node) {
  vec2 cell = clamp(floor(node), vec2(0.0), slice_cells - 1.0);
  vec2 share = clamp(node - cell, 0.0, 1.0);
  int row = 2 * (int(slice_cells.x) + 1);
  int first = 2 * int(cell.x) + row * int(cell.y);
  vec4 motion = blend_texels(first, row, share);
  vec4 scalars = blend_texels(first + 1, row, share);
  return SliceSample(motion.xyz, motion.w, scalars.x, scalars.y, scalars.z, scalars.w);
}
