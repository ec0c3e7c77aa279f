#pragma once

#include "scene/scene.hpp"

namespace slosh {

/// Everything about the picture that the panel can change.
struct Look {
  ViewSettings view;
  SurfaceSettings surface;
  bool operator==(const Look&) const = default;
};

/// The current look, and the user's own part in it, which goes with them from scene to scene.
class ViewChoices {
 public:
  explicit ViewChoices(ViewMode default_mode) : default_mode_(default_mode) {}

  /// Takes what `scene` sets, and for the rest what the user has chosen so far.
  void open(const Scene& scene);
  /// A new colour field gets a range that follows the flow, since the old one had another unit.
  void change(Look changed);

  /// Colours by `field` until the next scene, with particles if nothing else would show it. Returns
  /// whether that changed the look.
  bool reveal(ColourField field);

  /// It always has a mode and a colour.
  const Look& look() const { return look_; }

 private:
  ViewMode default_mode_;
  Look look_;
  Look chosen_;  // has the defaults where the user has changed nothing
};

}  // namespace slosh
