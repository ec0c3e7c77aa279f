#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "render/light_map.hpp"
#include "render/mesh_drawing.hpp"
#include "render/pieces.hpp"
#include "render/scenery.hpp"
#include "render/screen_space.hpp"
#include "render/volume_textures.hpp"

namespace slosh {

/// Paints the surface modes: the fluid in daylight, with the sky, the floor and the tank's panes.
class WaterPainter {
 public:
  explicit WaterPainter(const FrameBuffers& frame) : frame_(frame) {}

  /// Fills `target`, whose depth buffer is left with the fluid's front. The frame must hold what
  /// the view's mode needs. Expects the depth test to be on, the block `Scenery` to hold `scenery`,
  /// a TintTexture to be bound and a SolidPainter to have prepared `pieces`. Leaves the block
  /// `View` at `eye`.
  void paint(const Scene& scene, const View& view, const Scenery& scenery, const Viewpoint& eye,
             const std::vector<Piece>& pieces, RenderTarget& target);

 private:
  struct Lighting {
    std::size_t upload;
    ViewMode mode;
    bool fine;
    Scenery scenery;
    Viewpoint sun;
    std::vector<Piece> pieces;
    bool empty;  // there is no fluid
    bool operator==(const Lighting&) const = default;
  };

  /// Scenes without solids have shaders that do not look for any. The names are macros.
  struct Shaders {
    std::string_view tints;
    std::string_view solids;
    std::string_view mirror = "NO_MIRRORED_SOLIDS";
    Program mesh{"box.vert", "layers.frag", "BACK_FACES", tints, solids, mirror};
    Program screen_space{"box.vert", "layers.frag", tints, solids, mirror};
    Program ray_cast{"box.vert", "ray_cast.frag", tints, solids, mirror};
    Program layer_photons{"photons.comp", tints, solids};
    Program volume_photons{"photons.comp", "VOLUME", tints, solids};
    Program light_map{"full_screen.vert", "light_map.frag", solids};
    Program flat_fluid{"box.vert", "flat_fluid.frag", tints, solids};
  };

  /// Nor do those for a fluid of one colour look up its tint.
  struct ShaderSets {
    std::string_view tints;
    Shaders without_solids{tints, "NO_SOLIDS"};
    Shaders draft_with_solids{tints, "SOLIDS"};
    Shaders fine_with_solids{tints, "SOLIDS", "MIRRORED_SOLIDS"};
  };

  void paint_flat(const View& view, const Shaders& shaders);
  void paint_fluid(const View& view, const Scenery& scenery, const Viewpoint& eye,
                   const Shaders& shaders, const RenderTarget& target);
  void paint_backdrop(const Scenery& scenery, const Viewpoint& eye, RenderTarget& target);
  void light(const Lighting& lighting, const Shaders& shaders);

  const FrameBuffers& frame_;
  ViewBlock view_block_;
  ScreenPass pass_;
  MeshDrawing mesh_{frame_};
  ScreenSpace screen_space_{frame_};
  VolumeTextures volume_{frame_};

  LightMap light_map_;
  std::optional<Lighting> lit_;  // what `light_map_` shows
  RenderTarget backdrop_;
  std::optional<std::pair<Scenery, Viewpoint>> backdrop_subject_;

  Program backdrop_program_{"full_screen.vert", "outdoors.frag", "UNSHADOWED"};
  Program shadow_program_{"box.vert", "outdoors.frag"};
  ShaderSets plain_{"PLAIN"};
  ShaderSets tinted_{"TINTED"};
  Program flat_backdrop_program_{"full_screen.vert", "flat_backdrop.frag"};
};

}  // namespace slosh
