#pragma once

#include <optional>
#include <utility>

#include "render/backdrop.hpp"
#include "render/frame_buffers.hpp"
#include "render/image.hpp"
#include "render/lines.hpp"
#include "render/render_target.hpp"
#include "render/section.hpp"
#include "render/solid_painter.hpp"
#include "render/sprites.hpp"
#include "render/streaks.hpp"
#include "render/tint_texture.hpp"
#include "render/view.hpp"
#include "render/water_painter.hpp"

namespace slosh {

/// Draws a scene, its solids and its fluid. It needs a current GL context for as long as it lives.
class Renderer {
 public:
  explicit Renderer(Notify notify) : frame_(std::move(notify)) {}

  /// Takes the frame that later pictures show.
  void upload(const Frame& frame);
  /// Whether the last frame arrived without touching the host.
  bool linked() const { return frame_.linked(); }

  /// Fills the rectangle of `framebuffer` that has its bottom left at `corner`.
  void draw(const Scene& scene, const View& view, GLuint framebuffer, glm::ivec2 corner);

  Image draw_image(const Scene& scene, const View& view);

 private:
  void paint(const Scene& scene, const View& view);
  void paint_particles(const Scene& scene, const View& view, const Scenery& scenery,
                       const Viewpoint& eye);

  FrameBuffers frame_;
  ViewBlock view_block_;
  SceneryBlock scenery_block_;
  TintTexture tints_;
  SolidPainter solids_;
  WaterPainter water_{frame_};
  Backdrop backdrop_;
  Sprites sprites_;
  Streaks streaks_;
  Section section_;
  Lines lines_;
  Texture depth_{GL_DEPTH_COMPONENT32F};
  RenderTarget target_{{GL_RGBA8}, &depth_};
  std::optional<std::pair<Scene, View>> painted_;  // what `target_` shows of the current frame
};

}  // namespace slosh
