#include "app/shown_look.hpp"

namespace slosh {
namespace {

View view_of(const Look& look, const ColourScale& colours, const Camera& camera) {
  return {.camera = camera, .colours = colours, .settings = look.view, .surface = look.surface};
}

bool can_draw(const RunnerState& state, const Look& look) {
  const FrameRequest needed = request_for(*state.scene, look, {});
  const FrameRequest& held = state.frame->info().request;
  return (held.vorticities || !needed.vorticities) && (held.temperatures || !needed.temperatures) &&
         (held.tints || !needed.tints) && (held.tint_volume || !needed.tint_volume) &&
         (held.mesh || !needed.mesh) && (held.volume || held.mesh || !needed.volume) &&
         (held.slice || !needed.slice);
}

}  // namespace

FrameRequest request_for(const Scene& scene, const Look& look, const Camera& camera) {
  return frame_request(scene, view_of(look, {.field = colour_field_of(scene, look.view)}, camera));
}

void ShownLook::follow(const RunnerState& state, const Look& wanted, double elapsed) {
  Look stand_in = wanted;
  if (state.surface_refused) stand_in.view.mode = ViewMode::particles;

  if (can_draw(state, wanted)) {
    look_ = wanted;
  } else if (can_draw(state, stand_in)) {
    look_ = stand_in;
  } else if (!can_draw(state, look_)) {
    look_ = {.view = {.colour = ColourField::speed}};
  }
  colours_ = range_.follow(*state.scene, look_.view, state.frame->info(), elapsed);
}

View ShownLook::view(const Camera& camera) const { return view_of(look_, colours_, camera); }

}  // namespace slosh
