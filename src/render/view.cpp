#include "render/view.hpp"

#include <glm/common.hpp>

namespace slosh {

bool View::shows_surface() const {
  return mode() != ViewMode::particles && mode() != ViewMode::streaks;
}

bool View::is_coloured() const { return !shows_surface() || settings.slice; }

ViewMode default_view_mode(PictureUse use, bool software) {
  return use == PictureUse::window && software ? ViewMode::mesh : ViewMode::ray_cast;
}

View scene_view(const Scene& scene, PictureUse use, bool software) {
  const ViewSettings& settings = scene.view;
  View view;
  view.camera = Camera(scene, static_cast<double>(settings.width) / settings.height);
  view.size = {settings.width, settings.height};
  view.supersampled = view.fine = use == PictureUse::file || !software;
  view.colours.field = colour_field_of(scene, settings);
  view.settings = settings;
  view.settings.mode = settings.mode.value_or(default_view_mode(use, software));
  view.surface = scene.surface;
  return view;
}

Plane plane_of(const Scene& scene, const ViewSettings& settings) {
  if (scene.dimensions == 2) return {Axis::z, 0};
  const auto axis = static_cast<int>(settings.plane);
  const Box& bounds = scene.domain.bounds;
  return {settings.plane, glm::mix(bounds.min[axis], bounds.max[axis], settings.plane_at)};
}

Box clipped(Box box, const Scene& scene, const View& view) {
  if (!view.settings.clip || scene.dimensions == 2) return box;
  const Plane plane = plane_of(scene, view.settings);
  const auto axis = static_cast<int>(plane.normal);
  // By the direction of view, so that sliding the plane never swaps the sides.
  (view.camera.axes()[2][axis] >= 0 ? box.max : box.min)[axis] = plane.at;
  return box;
}

Box shown_region(const Scene& scene, const View& view) {
  return clipped(scene.domain.bounds, scene, view);
}

FrameRequest frame_request(const Scene& scene, const View& view) {
  const ViewMode mode = view.mode();
  FrameRequest request;
  const auto shows = [&](ColourField field) {
    return view.is_coloured() && view.colours.field == field;
  };
  request.vorticities = shows(ColourField::vorticity);
  request.temperatures = shows(ColourField::temperature);
  request.tints = shows(ColourField::material);
  request.tint_volume = view.shows_surface() || (request.tints && view.settings.slice);
  const bool flat = scene.dimensions == 2;
  request.mesh = mode == ViewMode::wireframe || (mode == ViewMode::mesh && !flat);
  request.volume = flat ? view.shows_surface() && !request.mesh : mode == ViewMode::ray_cast;
  if (request.mesh || request.volume) {
    request.surface = view.surface;
    request.region = shown_region(scene, view);
  }
  if (view.settings.slice || view.settings.arrows) request.slice = plane_of(scene, view.settings);
  return request;
}

View drawable_view(const Scene& scene, View view, const FrameRequest& captured) {
  const FrameRequest needed = frame_request(scene, view);
  if ((captured.mesh || !needed.mesh) && (captured.volume || !needed.volume)) return view;

  const bool flat = scene.dimensions == 2;
  view.settings.mode = flat ? ViewMode::particles : ViewMode::screen_space;
  if (captured.mesh) view.settings.mode = flat ? ViewMode::wireframe : ViewMode::mesh;
  if (captured.volume) view.settings.mode = ViewMode::ray_cast;
  return view;
}

}  // namespace slosh
