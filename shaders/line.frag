uniform float opacity;

flat in vec4 colour;
flat in float half_width;
in float aside;

out vec4 fragment;

void main() {
  float coverage = clamp(half_width + 0.5 - abs(aside), 0.0, 1.0);
  fragment = vec4(colour.rgb, colour.a * opacity * coverage);
}
