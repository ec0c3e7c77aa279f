#include "app/virtual_screen.hpp"

#include <fmt/core.h>

#include <memory>

#include "app/support.hpp"
// Last, because of their macros.
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace slosh::test {
namespace {

using Connection = std::unique_ptr<Display, int (*)(Display*)>;

Connection connect_to(const std::string& display) {
  Connection connection(XOpenDisplay(display.c_str()), XCloseDisplay);
  if (!connection) throw std::runtime_error("cannot connect to Xvfb on " + display);
  return connection;
}

}  // namespace

VirtualScreen::VirtualScreen(glm::ivec2 size, double scale)
    : size_(size),
      // The server picks a free display, and writes its number once it is ready.
      server_(
          {"sh", "-c",
           fmt::format("exec Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 {}x{}x24 3>number",
                       size.x, size.y)},
          folder_.path(), folder_.path() / "log") {
  std::string number;
  wait_until("Xvfb is ready", [&] {
    if (server_.exit_status()) throw std::runtime_error(read_text(folder_.path() / "log"));
    if (std::filesystem::exists(folder_.path() / "number")) {
      number = read_text(folder_.path() / "number");
    }
    return number.ends_with('\n');
  });
  display_ = fmt::format(":{}", std::stoi(number));

  // This is how X11 desktops announce their scale.
  const std::string resources = fmt::format("Xft.dpi: {:.0f}\n", 96 * scale);
  const Connection connection = connect_to(display_);
  XChangeProperty(connection.get(), XDefaultRootWindow(connection.get()), XA_RESOURCE_MANAGER,
                  XA_STRING, 8, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(resources.data()),
                  static_cast<int>(resources.size()));
}

Image VirtualScreen::photograph() const {
  const Connection connection = connect_to(display_);
  XImage* screen = XGetImage(connection.get(), XDefaultRootWindow(connection.get()), 0, 0, size_.x,
                             size_.y, AllPlanes, ZPixmap);
  Image picture{size_};
  for (int y = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; ++x) {
      const unsigned long rgb = XGetPixel(screen, x, y);
      picture.pixels.emplace_back(rgb >> 16, rgb >> 8, rgb);
    }
  }
  XDestroyImage(screen);
  return picture;
}

}  // namespace slosh::test
