#include "render/renderer.hpp"

#include "render/gl_switch.hpp"
#include "render/outlines.hpp"
#include "render/picture_scale.hpp"

namespace slosh {

void Renderer::upload(const Frame& frame) {
  painted_.reset();
  frame_.upload(frame);
}

void Renderer::draw(const Scene& scene, const View& view, GLuint framebuffer, glm::ivec2 corner) {
  // Between the frames of a slow simulation, painting again would only slow it further.
  if (!painted_ || painted_->first != scene || painted_->second != view) {
    painted_.reset();
    paint(scene, drawable_view(scene, view, frame_.info().request));
    painted_ = {scene, view};
  }
  target_.copy_to(framebuffer, corner, view.size);
}

void Renderer::paint(const Scene& scene, const View& view) {
  const FrameInfo& frame = frame_.info();
  const Scenery scenery = scenery_of(scene, view, frame);
  const Viewpoint eye = camera_viewpoint(view.camera, view.size * view.samples_across(), frame);
  const GlSwitch depth_test(GL_DEPTH_TEST);
  scenery_block_.set(scenery);
  tints_.bind(frame_);
  solids_.prepare(scene, view, frame, eye);
  view_block_.set(eye);

  if (view.shows_surface()) {
    water_.paint(scene, view, scenery, eye, solids_.pieces(), target_);
  } else {
    paint_particles(scene, view, scenery, eye);
  }
  solids_.paint(scene, view, eye);
  section_.draw(frame_, scene, view);

  const float scale = samples_per_point(view);
  lines_.draw(tank_outline(scene, view, frame.origin), scale, 0);
  lines_.draw(drain_outlines(scene, view, frame.origin), scale, 0.5F);
  lines_.draw(probe_markers(scene, view, frame), scale, 0.7F);
  if (view.marker) lines_.draw(marker_outline(*view.marker, scene, view, frame), scale, 0.8F);
}

void Renderer::paint_particles(const Scene& scene, const View& view, const Scenery& scenery,
                               const Viewpoint& eye) {
  const RenderTarget& backdrop = backdrop_.picture(scene, frame_.info(), scenery, eye);
  target_.bind(eye.size());
  backdrop.copy_to(target_, GL_COLOR_BUFFER_BIT);
  glClear(GL_DEPTH_BUFFER_BIT);
  solids_.shade_floor(scenery, view);
  if (view.mode() == ViewMode::streaks) {
    streaks_.draw(frame_, scene, view);
  } else {
    sprites_.draw(frame_, scene, view);
  }
}

Image Renderer::draw_image(const Scene& scene, const View& view) {
  RenderTarget picture;
  picture.bind(view.size);
  draw(scene, view, picture.framebuffer(), {0, 0});
  return read_framebuffer(picture.framebuffer(), view.size);
}

}  // namespace slosh
