#include "app/ui/plot_strip.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/probe_plots.hpp"
#include "render/legend_axis.hpp"

namespace slosh {
namespace {

// In points.
constexpr float least_plot_width = 250;
constexpr float plot_gap = 18;
constexpr float pager_width = 34;
constexpr float key_width = 86;
constexpr float tick_label_width = 34;

constexpr std::array<ImU32, ProbePlot::most_curves> curve_colours{
    palette::bright_accent, palette::warning, palette::success, IM_COL32(240, 130, 200, 255)};

/// Takes times and values to the screen.
struct Axes {
  ImVec2 corner;
  ImVec2 end;
  Interval times;
  ValueAxis values;
  PrefixedUnit unit;

  PrefixedUnit time_unit() const { return fitting_unit((times.max - times.min) / 2, "s"); }
  float x(double time) const {
    return std::lerp(corner.x, end.x,
                     static_cast<float>((time - times.min) / (times.max - times.min)));
  }
  float y(double value) const {
    const auto [low, high] = values.range;
    return std::lerp(end.y, corner.y, static_cast<float>((value - low) / (high - low)));
  }
};

void draw_grid(const Widgets& widgets, const Axes& axes) {
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  const double tick = axes.values.tick;
  for (auto i = std::llround(axes.values.range.min / tick);
       i <= std::llround(axes.values.range.max / tick); ++i) {
    const double value = static_cast<double>(i) * tick;
    const float y = std::round(axes.y(value));
    canvas.AddLine({axes.corner.x, y}, {axes.end.x, y},
                   i == 0 ? palette::control_hovered : palette::control);
    draw_text_at({axes.corner.x - widgets.points(5), y - ImGui::GetFontSize() / 2},
                 fmt::format("{:.5g}", value / axes.unit.size), palette::faint, 1);
  }

  const double span = axes.times.max - axes.times.min;
  const double step = round_step(span * widgets.points(90) / (axes.end.x - axes.corner.x));
  const PrefixedUnit seconds = axes.time_unit();
  const float labels = axes.end.y + widgets.points(4);
  for (auto i = std::llround(std::ceil(axes.times.min / step));
       static_cast<double>(i) * step <= axes.times.max; ++i) {
    const double time = static_cast<double>(i) * step;
    const float x = std::round(axes.x(time));
    canvas.AddLine({x, axes.corner.y}, {x, axes.end.y}, palette::control);
    draw_text_at({x, labels}, fmt::format("{:g}", time / seconds.size), palette::faint, 0.5F);
  }
  draw_text_at({axes.end.x + widgets.points(key_width), labels}, "Time, " + seconds.name,
               palette::label, 1);
}

/// A stroke between each bucket's extremes, and one from each bucket to the next.
void draw_curve(const Axes& axes, const ProbeHistory& history, std::size_t column, ImU32 colour,
                float thickness) {
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  std::optional<ImVec2> last;
  for (std::size_t bucket = 0; bucket < history.size(); ++bucket) {
    const ProbeHistory::Extremes extremes = history.extremes(bucket, column);
    ImVec2 near{axes.x(history.time(bucket)), axes.y(extremes.low)};
    ImVec2 far{near.x, axes.y(extremes.high)};
    if (!std::isfinite(near.y + far.y)) {
      last.reset();
      continue;
    }
    if (last && std::abs(far.y - last->y) < std::abs(near.y - last->y)) std::swap(near, far);
    if (last) canvas.AddLine(*last, near, colour, thickness);
    if (near.y != far.y) canvas.AddLine(near, far, colour, thickness);
    last = far;
  }
}

/// The bucket under the cursor, if that is over the curves.
std::optional<std::size_t> hovered_bucket(const Axes& axes, const ProbeHistory& history) {
  if (!ImGui::IsWindowHovered() || !ImGui::IsMouseHoveringRect(axes.corner, axes.end)) return {};
  for (std::size_t bucket = 0; bucket < history.size(); ++bucket) {
    if (axes.x(history.time(bucket)) >= ImGui::GetIO().MousePos.x) return bucket;
  }
  return {};
}

/// With as many decimals as tell a hundredth of a tick.
std::string format_reading(double value, const Axes& axes) {
  if (!std::isfinite(value)) return "–";
  const double tick = axes.values.tick / axes.unit.size;
  const int decimals = std::clamp(2 - static_cast<int>(std::floor(std::log10(tick) + 0.5)), 0, 6);
  const double scale = std::pow(10.0, decimals);
  // Adding 0 turns -0 into 0.
  return fmt::format("{:.{}f} {}", std::round(value / axes.unit.size * scale) / scale + 0.0,
                     decimals, axes.unit.name);
}

void draw_plot(const Widgets& widgets, const ProbePlot& plot, const ProbeHistory& history,
               ImVec2 corner, ImVec2 end) {
  const ValueAxis values = value_axis(plot, history);
  const Axes axes{
      {corner.x + widgets.points(tick_label_width), corner.y + widgets.points(26)},
      {end.x - widgets.points(key_width), end.y - widgets.points(17)},
      {history.start(), history.start() + history.span()},
      values,
      prefixed_unit(plot.unit == "K" ? 1 : std::max(-values.range.min, values.range.max),
                    plot.unit)};
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  canvas.PushClipRect({corner.x - widgets.points(10), corner.y}, end, true);
  {
    const FontScope strong(Font::strong);
    draw_text_at(corner, fmt::format("{}, {}", plot.title, axes.unit.name), palette::text);
  }
  const FontScope small(Font::small);
  draw_grid(widgets, axes);

  const std::optional<std::size_t> hovered = hovered_bucket(axes, history);
  if (hovered) {
    const double time = history.time(*hovered);
    const PrefixedUnit seconds = axes.time_unit();
    canvas.AddLine({axes.x(time), axes.corner.y}, {axes.x(time), axes.end.y}, palette::label);
    draw_text_at({axes.end.x, corner.y + widgets.points(2)},
                 fmt::format("at {:.4g} {}", time / seconds.size, seconds.name), palette::label, 1);
  }
  for (std::size_t i = 0; i < plot.curves.size(); ++i) {
    const ProbeCurve& curve = plot.curves[i];
    draw_curve(axes, history, curve.column, curve_colours.at(i), 1.3F * widgets.units_per_point());
    double value = history.latest().at(curve.column);
    if (hovered) {
      const auto [low, high] = history.extremes(*hovered, curve.column);
      value = -low > high ? low : high;
    }
    const ImVec2 key{axes.end.x + widgets.points(12),
                     axes.corner.y + widgets.points(30 * static_cast<float>(i) - 7)};
    draw_text_at(key, curve.name, curve_colours.at(i));
    draw_text_at({key.x, key.y + widgets.points(13)}, format_reading(value, axes), palette::text);
  }
  canvas.PopClipRect();
}

}  // namespace

void PlotStrip::draw(Widgets& widgets, const Sandbox& sandbox, const Viewport& viewport) {
  const glm::vec2 corner(viewport.top_left().x, viewport.size().y);
  const glm::vec2 size(viewport.size().x, viewport.plots_height());
  ImGui::SetNextWindowPos({corner.x, corner.y});
  ImGui::SetNextWindowSize({size.x, size.y});
  // The window is already cleared to the panel's colour.
  ImGui::Begin("plots", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoBackground);
  ImDrawList& behind = *ImGui::GetBackgroundDrawList();
  behind.AddLine({corner.x, corner.y}, {corner.x + size.x, corner.y}, palette::rule);
  behind.AddLine({corner.x, corner.y}, {corner.x, corner.y + size.y}, palette::rule);

  const std::vector<ProbePlot> plots = probe_plots(*sandbox.state().scene);
  const ImVec2 start = ImGui::GetCursorScreenPos();
  ImVec2 room = ImGui::GetContentRegionAvail();
  const float gap = widgets.points(plot_gap);
  const auto fitting = static_cast<std::size_t>(
      std::max((room.x + gap) / (widgets.points(least_plot_width) + gap), 1.0F));
  const std::size_t pages = (plots.size() + fitting - 1) / fitting;
  page_ %= pages;
  if (pages > 1) {
    const float width = widgets.points(pager_width);
    ImGui::SetCursorScreenPos({start.x + room.x - width, start.y});
    const FontScope small(Font::small);
    if (widgets.button("plots/next", fmt::format("{}/{}", page_ + 1, pages), width)) {
      page_ = (page_ + 1) % pages;
    }
    widgets.tooltip("Shows the next plots.");
    room.x -= width + gap / 2;
  }

  const std::size_t first = page_ * plots.size() / pages;
  const std::size_t count = (page_ + 1) * plots.size() / pages - first;
  const float pitch = (room.x + gap) / static_cast<float>(count);
  for (std::size_t i = 0; i < count; ++i) {
    const float left = std::round(start.x + pitch * static_cast<float>(i));
    draw_plot(widgets, plots.at(first + i), *sandbox.state().probes, {left, start.y},
              {std::round(left + pitch - gap), start.y + room.y + widgets.points(4)});
  }
  ImGui::End();
}

}  // namespace slosh
