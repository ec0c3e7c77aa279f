#include "render/section.hpp"

#include <vector>

#include "render/arrow_lattice.hpp"
#include "render/box_corners.hpp"
#include "render/opacity_blending.hpp"
#include "render/outlines.hpp"
#include "render/picture_scale.hpp"
#include "render/tint_texture.hpp"

namespace slosh {
namespace {

/// A light line on a dark one, which shows against both the sky and the studio.
std::vector<Line> plane_outline(const Scene& scene, const Plane& plane, glm::dvec3 origin) {
  const auto normal = static_cast<int>(plane.normal);
  Box rectangle = drawn_tank(scene);
  rectangle.min[normal] = rectangle.max[normal] = plane.at;
  const auto corners = box_corners({rectangle.min - origin, rectangle.max - origin});
  const int first = 1 << (normal + 1) % 3;
  const int second = 1 << (normal + 2) % 3;
  const std::array<int, 5> round_trip{0, first, first | second, second, 0};

  std::vector<Line> lines;
  for (Line line : {Line{.width = 3.2F, .colour = {0.02F, 0.03F, 0.06F, 0.45F}},
                    Line{.width = 1.4F, .colour = {0.55F, 1, 0.8F, 1}}}) {
    for (int side = 0; side < 4; ++side) {
      line.from = corners.at(round_trip.at(side));
      line.to = corners.at(round_trip.at(side + 1));
      lines.push_back(line);
    }
  }
  return lines;
}

}  // namespace

void Section::draw(const FrameBuffers& frame, const Scene& scene, const View& view) const {
  const ViewSettings& settings = view.settings;
  if (settings.slice) draw_heat_map(frame, view);
  if (scene.dimensions == 3 && (settings.clip || settings.slice || settings.arrows)) {
    lines_.draw(plane_outline(scene, plane_of(scene, settings), frame.info().origin),
                samples_per_point(view), 0.6F);
  }
  if (settings.arrows) draw_arrows(frame, scene, view);
}

void Section::draw_heat_map(const FrameBuffers& frame, const View& view) const {
  if (frame.info().slice.nodes.x == 0) return;
  const Program& program = has_tint_volume(frame.info()) ? tinted_map_ : heat_map_;
  samples_.bind(program, frame);
  colour_map_.bind(program, view.colours);
  program.set("rim_width", samples_per_point(view));
  // In 2-D the rim would cut through the particles at the surface.
  program.set("rim_opacity", view.camera.flat() && !view.shows_surface() ? 0.0F : 0.8F);

  const OpacityBlending blending;
  glDepthFunc(GL_ALWAYS);  // it takes the fluid's place in the depth buffer too
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  glDepthFunc(GL_LESS);
}

void Section::draw_arrows(const FrameBuffers& frame, const Scene& scene, const View& view) const {
  const ArrowLattice lattice = arrow_lattice(scene, view, frame.info());
  const int count = lattice.counts.x * lattice.counts.y;
  if (count == 0) return;
  samples_.bind(arrows_, frame);
  arrows_.set("first_point", lattice.first);
  arrows_.set("column_step", lattice.column_step);
  arrows_.set("row_step", lattice.row_step);
  arrows_.set("columns", lattice.counts.x);
  arrows_.set("full_speed", static_cast<float>(view.colours.full_speed));
  arrows_.set("full_length", static_cast<float>(full_arrow_length(scene, view)));
  arrows_.set("head_length", static_cast<float>(arrow_head_length(view) * view.samples_across()));

  const OpacityBlending blending;
  glDisable(GL_DEPTH_TEST);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
  glEnable(GL_DEPTH_TEST);
}

}  // namespace slosh
