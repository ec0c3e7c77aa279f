#pragma once

#include <imgui.h>

#include "scene/tool_stroke.hpp"

namespace slosh {

/// A flame, a snowflake or a drop, about 16 times `unit` high, for heat, cool or dye.
void draw_tool_icon(ImDrawList& canvas, Tool tool, ImVec2 centre, float unit);

}  // namespace slosh
