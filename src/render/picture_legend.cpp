#include "render/picture_legend.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "render/arrow_lattice.hpp"
#include "render/canvas.hpp"
#include "render/legend_axis.hpp"
#include "render/palette.hpp"
#include "render/picture_scale.hpp"

namespace slosh {
namespace {

constexpr glm::vec4 plate_colour{0.05F, 0.06F, 0.09F, 0.84F};
constexpr glm::vec4 text_colour{0.94F, 0.96F, 1, 1};
constexpr glm::vec4 tick_colour{0.74F, 0.79F, 0.87F, 1};

// In points, of which a picture is 720 high.
constexpr double margin = 14;
constexpr glm::dvec2 padding{20, 9};
constexpr double row_width = 220;
constexpr double bar_row_height = 52;
constexpr double swatch_row_height = 22;
constexpr double key_row_height = 22;
constexpr double key_label_width = 66;
constexpr double text_height = 16;

/// The legend's next row.
struct Row {
  Canvas canvas;
  double point;       // pixels
  glm::dvec2 corner;  // pixels

  glm::dvec2 at(double x, double y) const { return glm::round(corner + point * glm::dvec2(x, y)); }
};

void draw_colour_bar(Row& row, const ColourScale& colours) {
  const LegendAxis axis = legend_axis(colours);
  const double text = text_height * row.point;
  row.canvas.write(choice_of(colours.field).label, text, row.at(0, 14), 0, text_colour);
  row.canvas.write(axis.unit, text, row.at(row_width, 14), 1, tick_colour);

  const glm::dvec2 low = row.at(0, 21);
  const glm::dvec2 high = row.at(row_width, 32);
  const double last_column = high.x - low.x - 1;
  for (int column = 0; column <= last_column; ++column) {
    row.canvas.fill_rectangle({low.x + column, low.y}, {low.x + column + 1, high.y},
                              {map_colour(colours, column / last_column), 1});
  }
  for (const LegendTick& tick : axis.ticks) {
    const double x = low.x + std::round(tick.fraction * last_column) + 0.5;
    const double half_width = std::max(row.point, 1.0) / 2;
    row.canvas.fill_rectangle({x - half_width, high.y}, {x + half_width, row.at(0, 36).y},
                              tick_colour);
    row.canvas.write(tick.label, 0.88 * text, {x, row.at(0, 49).y}, 0.5, tick_colour);
  }
}

constexpr double swatch_indent = 22;

void draw_swatches(Row& row, const std::vector<Swatch>& swatches) {
  double y = 0;
  for (const Swatch& swatch : swatches) {
    row.canvas.fill_rectangle(row.at(0, y + 4), row.at(14, y + 18), {swatch.colour, 1},
                              7 * row.point);
    row.canvas.write(swatch.label, text_height * row.point, row.at(swatch_indent, y + 16), 0,
                     text_colour);
    y += swatch_row_height;
  }
}

double width_of(const std::vector<Swatch>& swatches) {
  double width = 0;
  for (const Swatch& swatch : swatches) {
    width = std::max(width, swatch_indent + text_width(swatch.label, text_height));
  }
  return width;
}

/// An arrow of a round speed, as long as it would be at the distance of the camera's target.
struct ArrowKey {
  double speed;   // m/s
  double length;  // pixels
  double head;    // pixels
};

ArrowKey arrow_key(const Scene& scene, const View& view, double point) {
  const double full_length = full_arrow_length(scene, view) / metres_per_pixel(view);
  const double pixels_per_speed = full_length / view.colours.full_speed;
  const double room = (row_width - key_label_width) * point;
  const double speed = round_step(std::min(1.2 * full_length, room) / pixels_per_speed);
  const double length = speed * pixels_per_speed;
  return {speed, length, std::min(arrow_head_length(view), 0.6 * length)};
}

void draw_arrow_key(Row& row, const ArrowKey& key) {
  const double head = key.head;
  const glm::dvec2 tip = row.at(0, 11) + glm::dvec2(key.length, 0.5);
  row.canvas.fill_rectangle(tip - glm::dvec2(key.length, 0.09 * head),
                            tip - glm::dvec2(head - 1, -0.09 * head), text_colour);
  row.canvas.fill(tip - head, tip + glm::dvec2(0, head), text_colour, [&](glm::dvec2 place) {
    return 0.9 * std::abs(place.y - tip.y) - 0.43 * (tip.x - place.x);
  });

  const PrefixedUnit unit = legend_unit(ColourField::speed, key.speed);
  row.canvas.write(fmt::format("{:g} {}", key.speed / unit.size, unit.name),
                   text_height * row.point, {tip.x + 9 * row.point, row.at(0, 16).y}, 0,
                   text_colour);
}

}  // namespace

void stamp_legend(Image& picture, const Scene& scene, const View& view) {
  const bool by_material = view.is_coloured() && view.colours.field == ColourField::material;
  const bool has_bar = view.is_coloured() && !by_material;
  const std::vector<Swatch> swatches = by_material ? swatches_of(scene) : std::vector<Swatch>();
  const double bar_height =
      has_bar ? bar_row_height : swatch_row_height * static_cast<double>(swatches.size());
  const double key_height = view.settings.arrows ? key_row_height : 0;
  // Smaller text could not be read.
  const double point = std::max(std::min(picture.size.x, picture.size.y) / 720.0, 0.75);
  const ArrowKey key = arrow_key(scene, view, point);
  const double key_width = view.settings.arrows ? key.length / point + key_label_width : 0;
  const double width = has_bar ? row_width : std::max(key_width, width_of(swatches));
  const glm::dvec2 size = point * (glm::dvec2(width, bar_height + key_height) + 2.0 * padding);
  const glm::dvec2 corner{point * margin};
  if (bar_height + key_height == 0 || size.x + corner.x > picture.size.x ||
      3 * size.y > picture.size.y)
    return;

  Row row{Canvas(picture), point, corner + point * padding};
  row.canvas.fill_rectangle(corner, corner + size, plate_colour, 9 * point);
  if (has_bar) draw_colour_bar(row, view.colours);
  draw_swatches(row, swatches);
  row.corner.y += point * bar_height;
  if (view.settings.arrows) draw_arrow_key(row, key);
}

}  // namespace slosh
