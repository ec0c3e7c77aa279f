#include "app/mouse_controls.hpp"

#include <cmath>

namespace slosh {
namespace {

constexpr double orbit_rate = 1.8;  // radians per half-height of the picture
constexpr double zoom_per_notch = 1.12;

void scroll(const Input& input, glm::dvec2 spot, Sandbox& sandbox) {
  if (input.shift) {
    sandbox.mouse_tool().grow(input.scroll);
    return;
  }
  Camera camera = sandbox.camera();
  camera.zoom(std::pow(zoom_per_notch, input.scroll), spot);
  sandbox.move_camera(camera);
}

Pointer pointer_at(glm::dvec2 spot, const Sandbox& sandbox, const View& view) {
  return {sandbox.scene(), sandbox.state().frame->info(), view, spot};
}

void drag_tool(glm::dvec2 spot, Sandbox& sandbox) {
  MouseTool& tool = sandbox.mouse_tool();
  if (const auto move = tool.drag(pointer_at(spot, sandbox, sandbox.view()))) {
    Scene changed = sandbox.scene();
    changed.emitters.at(move->index).at = move->to;
    sandbox.change_scene(changed);
  }
  if (const std::optional<Highlight> held = tool.highlight()) {
    const bool solid = held->kind == Highlight::Kind::solid;
    sandbox.selected = {solid ? ScenePart::Kind::solid : ScenePart::Kind::emitter, held->index};
  }
}

}  // namespace

void MouseControls::apply(const Input& input, bool over_interface, const Viewport& viewport,
                          Sandbox& sandbox) {
  const glm::dvec2 spot = viewport.spot_at(input.cursor);
  if (drag_ == Drag::none && input.press && !over_interface) {
    begin_drag(*input.press, viewport, sandbox);
  }
  if (input.scroll != 0 && (drag_ != Drag::none || !over_interface)) scroll(input, spot, sandbox);

  if (drag_ != Drag::none) {
    continue_drag(spot, sandbox);
    // A click shorter than a frame is held for that frame, so that it still does something.
    if (!input.any_button_down && !input.press) {
      sandbox.mouse_tool().release();
      drag_ = Drag::none;
    }
  } else if (input.cursor_inside && !over_interface) {
    sandbox.mouse_tool().hover(pointer_at(spot, sandbox, sandbox.view()));
  } else {
    sandbox.mouse_tool().hide();
  }
}

void MouseControls::begin_drag(const MousePress& press, const Viewport& viewport,
                               Sandbox& sandbox) {
  last_spot_ = viewport.spot_at(press.cursor);
  if (press.button == MouseButton::middle || press.shift) {
    drag_ = Drag::pan;
  } else if (press.button == MouseButton::right || press.control) {
    drag_ = sandbox.camera().flat() ? Drag::pan : Drag::orbit;
  } else {
    drag_ = Drag::tool;
    sandbox.reveal_tool();
    sandbox.mouse_tool().press(pointer_at(last_spot_, sandbox, sandbox.view()));
  }
}

void MouseControls::continue_drag(glm::dvec2 spot, Sandbox& sandbox) {
  if (drag_ == Drag::tool) return drag_tool(spot, sandbox);
  sandbox.mouse_tool().hide();
  Camera camera = sandbox.camera();
  if (drag_ == Drag::orbit) {
    camera.orbit(orbit_rate * (spot - last_spot_));
  } else {
    camera.pan(spot - last_spot_);
  }
  sandbox.move_camera(camera);
  last_spot_ = spot;
}

}  // namespace slosh
