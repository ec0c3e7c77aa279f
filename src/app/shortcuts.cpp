#include "app/shortcuts.hpp"

#include <array>

#include "app/input.hpp"

namespace slosh {
namespace {

template <class Enum>
Enum next_choice(Enum value) {
  return choices(value).at((static_cast<std::size_t>(value) + 1) % choices(value).size()).value;
}

void next_mode(Sandbox& sandbox, std::size_t /*which*/) {
  Look look = sandbox.look();
  look.view.mode = next_choice(look.view.mode.value());
  sandbox.change_look(look);
}

void next_colour_field(Sandbox& sandbox, std::size_t /*which*/) {
  sandbox.colour_by(next_choice(sandbox.look().view.colour.value()));
}

void resize_tool(Sandbox& sandbox, std::size_t larger) {
  sandbox.mouse_tool().grow(larger != 0 ? 1 : -1);
}

void close_overlays(Sandbox& sandbox, std::size_t /*which*/) {
  if (!sandbox.help_shown && sandbox.notices().empty()) sandbox.results_shown = false;
  sandbox.help_shown = false;
  sandbox.dismiss_notices();
}

constexpr std::array<Shortcut, 15> all_shortcuts{{
    {U" ", "Space", "Pause or resume",
     [](Sandbox& sandbox, std::size_t) { sandbox.toggle_pause(); }},
    {U".", ". (full stop)", "Take one step",
     [](Sandbox& sandbox, std::size_t) { sandbox.runner().step_once(); }},
    {U"r", "R", "Start again", [](Sandbox& sandbox, std::size_t) { sandbox.reset(); }},
    {U"1234", "1  2  3  4", "Grab, push, stir or tilt",
     [](Sandbox& sandbox, std::size_t tool) { sandbox.mouse_tool().select(tool); }},
    {U"567", "5  6  7", "Heat, cool or dye",
     [](Sandbox& sandbox, std::size_t which) {
       sandbox.mouse_tool().select(moving_tool_count + which);
     }},
    {U"[]", "[  ]", "Smaller or larger tool", resize_tool},
    {U"m", "M", "Next view mode", next_mode},
    {U"c", "C", "Colour by the next quantity", next_colour_field},
    {U"f", "F", "Put the camera back",
     [](Sandbox& sandbox, std::size_t) { sandbox.reset_camera(); }},
    {U"s", "S", "Save a screenshot",
     [](Sandbox& sandbox, std::size_t) { sandbox.screenshot_wanted = true; }},
    {U"v", "V", "Start or end a video",
     [](Sandbox& sandbox, std::size_t) { sandbox.video_wanted = !sandbox.video_wanted; }},
    {U"p", "P", "Hide or show the panel",
     [](Sandbox& sandbox, std::size_t) { sandbox.panel_shown = !sandbox.panel_shown; }},
    {U"g", "G", "Hide or show the probes' plots",
     [](Sandbox& sandbox, std::size_t) { sandbox.plots_wanted = !sandbox.plots_wanted; }},
    {U"h?", "H  F1", "This help",
     [](Sandbox& sandbox, std::size_t) { sandbox.help_shown = !sandbox.help_shown; }},
    {{&escape_key, 1}, "Esc", "Close the help, messages or results", close_overlays},
}};

}  // namespace

std::span<const Shortcut> shortcuts() { return all_shortcuts; }

void press_key(Sandbox& sandbox, char32_t character) {
  if (character >= 'A' && character <= 'Z') character += 'a' - 'A';
  for (const Shortcut& shortcut : all_shortcuts) {
    const std::size_t which = shortcut.characters.find(character);
    if (which != std::u32string_view::npos) shortcut.action(sandbox, which);
  }
}

}  // namespace slosh
