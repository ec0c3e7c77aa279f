#pragma once

namespace slosh {

/// An OpenGL context with no window and no display, current on the thread that makes it. It takes
/// the first EGL device that can run OpenGL 4.3, which is a GPU if there is one.
class HeadlessContext {
 public:
  /// Throws std::runtime_error, with a remedy, if no device can.
  HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext();

 private:
  bool open(void* device);

  // EGL's own types for these are void*, and its header would bring in X11's macros.
  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace slosh
