#pragma once

#include <string>

#include "app/process.hpp"
#include "files/scratch_folder.hpp"
#include "render/image.hpp"

namespace slosh::test {

/// An X server of the test's own, with no window manager.
class VirtualScreen {
 public:
  /// `scale` is the desktop's HiDPI factor.
  VirtualScreen(glm::ivec2 size, double scale);

  /// Such as ":1".
  const std::string& display() const { return display_; }
  Image photograph() const;

 private:
  glm::ivec2 size_;
  ScratchFolder folder_;
  Process server_;
  std::string display_;
};

}  // namespace slosh::test
