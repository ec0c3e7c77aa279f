#include "render/water_painter.hpp"

#include "render/picture_scale.hpp"
#include "render/tint_texture.hpp"

namespace slosh {

using Pixels = ScreenPass::Pixels;

void WaterPainter::paint(const Scene& scene, const View& view, const Scenery& scenery,
                         const Viewpoint& eye, const std::vector<Piece>& pieces,
                         RenderTarget& target) {
  const ShaderSets& sets = has_tint_volume(frame_.info()) ? tinted_ : plain_;
  const Shaders& with_solids = view.fine ? sets.fine_with_solids : sets.draft_with_solids;
  const Shaders& shaders = pieces.empty() ? sets.without_solids : with_solids;
  const bool empty = frame_request(scene, view).volume && frame_.info().volume.nodes.x == 0;
  if ((empty && pieces.empty()) || scene.dimensions == 2) {
    paint_backdrop(scenery, eye, target);
    if (!empty) paint_flat(view, shaders);
    return;
  }

  const Viewpoint sun = sun_viewpoint(scene, view, frame_.info());
  light({frame_.uploads(), view.mode(), view.fine, scenery, sun, pieces, empty}, shaders);
  paint_backdrop(scenery, eye, target);
  if (!empty) paint_fluid(view, scenery, eye, shaders, target);
  if ((scenery.world_from_scene * eye.scene_from_eye[3]).y > 0) {
    pass_.cover_box(shadow_program_, footprint_of(sun, scenery.world_from_scene), Pixels::clear);
  }
}

void WaterPainter::paint_flat(const View& view, const Shaders& shaders) {
  if (view.mode() == ViewMode::wireframe) {
    mesh_.draw_wireframe(view);
    return;
  }
  const VolumeLayout& layout = frame_.info().volume;
  volume_.bind_field(shaders.flat_fluid);
  shaders.flat_fluid.set("pixel_scale", samples_per_point(view));
  pass_.cover_box(shaders.flat_fluid, box_between(layout.low, layout.high), Pixels::all);
}

void WaterPainter::paint_fluid(const View& view, const Scenery& scenery, const Viewpoint& eye,
                               const Shaders& shaders, const RenderTarget& target) {
  const auto shade = [&](const RenderTarget& layers, const Program& program) {
    layers.copy_to(target, GL_DEPTH_BUFFER_BIT);
    const glm::vec3 margin{scenery.spacing};
    pass_.cover_box(program, box_between(scenery.region_min - margin, scenery.region_max + margin),
                    Pixels::fluid);
  };
  if (view.mode() == ViewMode::mesh) {
    shade(mesh_.draw_layers(eye, view), shaders.mesh);
  } else if (view.mode() == ViewMode::screen_space) {
    shade(screen_space_.draw_layers(eye, scenery, view.fine), shaders.screen_space);
  } else if (view.mode() == ViewMode::wireframe) {
    mesh_.draw_wireframe(view);
  } else {
    const VolumeLayout& layout = frame_.info().volume;
    volume_.bind_for_tracing(shaders.ray_cast, view.fine);
    pass_.cover_box_in_bands(shaders.ray_cast, box_between(layout.low, layout.high), eye.size());
  }
}

// It is kept until the camera or the tank moves: a software renderer spends much of a frame on it.
void WaterPainter::paint_backdrop(const Scenery& scenery, const Viewpoint& eye,
                                  RenderTarget& target) {
  view_block_.set(eye);
  if (backdrop_subject_ != std::pair(scenery, eye)) {
    backdrop_subject_.reset();
    backdrop_.bind(eye.size());
    pass_.cover_all(eye.perspective == 0 ? flat_backdrop_program_ : backdrop_program_);
    backdrop_subject_ = {scenery, eye};
  }
  target.bind(eye.size());
  backdrop_.copy_to(target, GL_COLOR_BUFFER_BIT);
  glClear(GL_DEPTH_BUFFER_BIT);
}

void WaterPainter::light(const Lighting& lighting, const Shaders& shaders) {
  if (lit_ != lighting) {
    lit_.reset();
    const Viewpoint rays = lighting.sun.scaled(lighting.fine ? 2 : 1);
    const bool traced = lighting.mode == ViewMode::ray_cast;
    const Program* photons = traced ? &shaders.volume_photons : &shaders.layer_photons;
    if (lighting.empty) {
      photons = nullptr;
    } else if (traced) {
      volume_.bind_for_tracing(*photons, false);
    } else if (lighting.mode == ViewMode::screen_space) {
      screen_space_.draw_sun_layers(rays, lighting.scenery);
    } else {
      mesh_.draw_sun_layers(rays);
    }
    light_map_.gather(photons, shaders.light_map, lighting.sun, rays);
    lit_ = lighting;
  }
  light_map_.bind();
}

}  // namespace slosh
