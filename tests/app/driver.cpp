#include "app/driver.hpp"

#include <cmath>

#include "app/support.hpp"

namespace slosh::test {

Driver::Driver(std::string display, const std::vector<std::string>& arguments,
               const std::vector<std::string>& settings)
    : display_(std::move(display)),
      program_(command(arguments, settings), folder_.path(), files_.path() / "output") {}

std::vector<std::string> Driver::command(const std::vector<std::string>& arguments,
                                         const std::vector<std::string>& settings) const {
  // Without the first two, GLFW 3.4 would open the window on the user's Wayland desktop.
  std::vector<std::string> words{"XDG_SESSION_TYPE=x11", "WAYLAND_DISPLAY=none",
                                 "DISPLAY=" + display_,
                                 "SLOSH_STATE_FILE=" + (files_.path() / "state.json").string()};
  words.insert(words.end(), settings.begin(), settings.end());
  words.push_back(std::filesystem::canonical("/proc/self/exe").replace_filename("slosh"));
  words.insert(words.end(), arguments.begin(), arguments.end());
  return words;
}

Json Driver::wait_for(const std::string& what, const std::function<bool(const Json&)>& condition) {
  const std::filesystem::path file = files_.path() / "state.json";
  std::string text;
  Json state;
  try {
    wait_until(what, [&] {
      const bool ended = program_.exit_status().has_value();
      if (std::string latest = std::filesystem::exists(file) ? read_text(file) : "";
          latest != text) {
        text = std::move(latest);
        state = Json::parse(text);
        if (condition(state)) return true;
      }
      if (ended) throw std::runtime_error("the program ended before " + what);
      return false;
    });
  } catch (const std::runtime_error& error) {
    if (state.is_object()) state.erase("widgets");
    throw std::runtime_error(error.what() + ("\n" + state.dump()) + "\n" + output());
  }
  return state;
}

Json Driver::settle() {
  const int frame = wait_for("it draws", [](const Json&) { return true; })["frame"];
  // A click acts in one frame, and what it opens is measured in the next and shown in a third.
  return wait_for("it settles", [&](const Json& state) {
    return state["frame"] >= frame + 3 && state["settled"];
  });
}

Json Driver::simulate(double seconds) {
  const double end = settle()["fluid"]["time"].get<double>() + seconds;
  return wait_for("time passes", [&](const Json& state) { return state["fluid"]["time"] > end; });
}

void Driver::xdotool(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"DISPLAY=" + display_, "xdotool"});
  const std::filesystem::path log = files_.path() / "xdotool";
  if (Process(arguments, files_.path(), log).wait() != 0) throw std::runtime_error(read_text(log));
}

void Driver::move_to(glm::dvec2 cursor) {
  const long x = std::lround(cursor.x);
  const long y = std::lround(cursor.y);
  xdotool({"mousemove", std::to_string(x), std::to_string(y)});
  wait_for("the cursor arrives", [&](const Json& state) { return state["cursor"] == Json{x, y}; });
}

void Driver::hold_button(bool down, int button) {
  xdotool({down ? "mousedown" : "mouseup", std::to_string(button)});
  wait_for("the button is seen", [&](const Json& state) { return state["button_down"] == down; });
}

void Driver::click(const std::string& widget, double across) {
  settle();
  const Json state = wait_for(
      widget + " is shown", [&](const Json& latest) { return latest["widgets"].contains(widget); });
  const std::vector<double> place = state["widgets"][widget];
  move_to({std::lerp(place[0], place[2], across), (place[1] + place[3]) / 2});
  hold_button(true);
  hold_button(false);
}

}  // namespace slosh::test
