#include "app/ui/panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/ui/readouts.hpp"
#include "app/ui/settings.hpp"
#include "app/ui/view_controls.hpp"
#include "output/quantities.hpp"
#include "scene/parameters.hpp"
#include "simulation/calibration.hpp"

namespace slosh {
namespace {

constexpr ImGuiWindowFlags docked = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                    ImGuiWindowFlags_NoMove |
                                    ImGuiWindowFlags_NoBringToFrontOnFocus;

void draw_title_and_menu(Widgets& widgets, Sandbox& sandbox) {
  const float start = ImGui::GetCursorPosX();
  draw_text("Slosh", palette::bright_accent, Font::title);
  ImGui::SameLine(start + widgets.points(label_width));

  const std::vector<MenuScene>& menu = sandbox.menu();
  std::vector<std::size_t> order(menu.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return menu[index].group; });
  std::vector<Option> options;
  std::size_t current = 0;
  for (const std::size_t index : order) {
    if (menu[index].title == sandbox.scene().name) current = options.size();
    options.push_back({std::to_string(index), menu[index].title, "",
                       scene_group_titles.at(static_cast<std::size_t>(menu[index].group))});
  }
  if (const auto chosen = widgets.dropdown("scene", options, current)) {
    sandbox.open(order.at(*chosen));
  }
}

void draw_transport(Widgets& widgets, Sandbox& sandbox) {
  const float gap = widgets.points(3);
  const float third = std::floor((remaining_width() - 2 * gap) / 3);
  const bool paused = sandbox.state().paused;
  if (widgets.button("pause", paused ? "Play" : "Pause", third, paused)) sandbox.toggle_pause();
  widgets.tooltip("Pauses or resumes (Space).");
  ImGui::SameLine(0, gap);
  if (widgets.button("step", "Step", third)) sandbox.runner().step_once();
  widgets.tooltip("Pauses and takes a single step (the . key).");
  ImGui::SameLine(0, gap);
  if (widgets.button("reset", "Reset", remaining_width())) sandbox.reset();
  widgets.tooltip("Starts again with the current settings (R).");
}

void draw_playback_speed(Widgets& widgets, Sandbox& sandbox) {
  double slowing = 1 / sandbox.state().playback_speed;
  const double usual = 1 / usual_playback(sandbox.initial_scene());
  if (widgets.slider_row(
          "playback", "Slow motion",
          "How many times slower than life it plays, at the least. Brief scenes open slowed.",
          slowing, usual,
          {{1, std::max(100.0, 20 * usual)},
           slowing < 10 ? "%.2g" : "%.0f",
           slowing == 1 ? "×  ·  real time" : "× slower",
           true})) {
    sandbox.runner().set_playback_speed(1 / slowing);
  }
}

/// As far as the sandbox stays usable, and always as far as what the scene came with.
Interval resolutions_of(const Scene& scene, const DeviceInfo& device) {
  const double most_particles = device.backend == "cuda" ? 8e6 : 5e5;
  const double ratio = std::max(most_particles / usual_particle_count(scene), 1.0);
  const double own = std::max(resolution_of(scene), 1);
  const double lowest = std::min<double>(lowest_resolution(scene), own);
  return {lowest, std::max(std::floor(own * std::pow(ratio, 1.0 / scene.dimensions)), 2 * lowest)};
}

}  // namespace

void Panel::draw_resolution(Widgets& widgets, Sandbox& sandbox) {
  const Scene& scene = sandbox.scene();
  const RunnerState& state = sandbox.state();
  if (!dragging_resolution_ && !state.loading) wanted_resolution_.reset();
  const Scene shown = wanted_resolution_ ? at_resolution(scene, *wanted_resolution_) : scene;
  const double particles = wanted_resolution_ ? usual_particle_count(shown)
                                              : static_cast<double>(state.statistics.particles);
  const std::string help = fmt::format(
      "Particles across the {}. Changing it starts the scene again.\n\n{}: {}. {}",
      scene.fluids.empty() ? "tank" : "fluid", parameters::spacing.label,
      format_quantity(shown.spacing, parameters::spacing.unit), parameters::spacing.help);
  const SliderScale scale{resolutions_of(sandbox.initial_scene(), state.device), "%.0f",
                          fmt::format("  ·  {} particles", format_count(particles)), true};

  double resolution = resolution_of(shown);
  if (widgets.slider_row("resolution", "Resolution", help, resolution,
                         resolution_of(sandbox.initial_scene()), scale)) {
    wanted_resolution_ = static_cast<int>(std::lround(resolution));
    dragging_resolution_ = true;
  }
  if (dragging_resolution_ && !ImGui::IsAnyItemActive()) {
    sandbox.set_resolution(*wanted_resolution_);
    dragging_resolution_ = false;
  }
}

void Panel::draw_tabs(Widgets& widgets, Sandbox& sandbox, Benchmarks& benchmarks) {
  tab_ = widgets
             .tabs("tab",
                   {{"simulation", "Simulation"},
                    {"fluid", "Fluid"},
                    {"objects", "Objects"},
                    {"view", "View"},
                    {"benchmark", "Benchmark"}},
                   tab_)
             .value_or(tab_);
  if (tab_ == 0) {
    draw_settings(widgets, kernel_plot_, sandbox);
  } else if (tab_ == 1) {
    materials_.draw(widgets, sandbox);
  } else if (tab_ == 2) {
    objects_.draw(widgets, sandbox);
  } else if (tab_ == 3) {
    draw_view_controls(widgets, sandbox);
  } else {
    benchmark_tab_.draw(widgets, sandbox, benchmarks);
  }
}

void Panel::draw(Widgets& widgets, Sandbox& sandbox, Benchmarks& benchmarks,
                 const Viewport& viewport) {
  const glm::vec2 size(viewport.top_left().x, viewport.size().y + viewport.plots_height());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0.0F);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0.0F);

  ImGui::SetNextWindowPos({0, size.y}, ImGuiCond_Always, {0, 1});
  ImGui::SetNextWindowSize({size.x, 0});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, palette::raised);
  ImGui::Begin("readouts", nullptr, docked | ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleColor();
  draw_readouts(widgets, sandbox.state());
  const float readouts_top = ImGui::GetWindowPos().y;
  ImGui::End();

  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize({size.x, readouts_top});
  // The window is already cleared to the panel's colour, and blending is slow in software.
  ImGui::Begin("controls", nullptr, docked | ImGuiWindowFlags_NoBackground);
  ImGui::BeginDisabled(benchmarks.sweeping());
  draw_title_and_menu(widgets, sandbox);
  ImGui::Spacing();
  draw_transport(widgets, sandbox);
  draw_resolution(widgets, sandbox);
  draw_playback_speed(widgets, sandbox);
  draw_tabs(widgets, sandbox, benchmarks);
  ImGui::EndDisabled();
  ImGui::End();

  ImGui::PopStyleVar(2);
}

}  // namespace slosh
