#pragma once

#include <cstddef>

namespace slosh {

/// An OpenGL buffer that a GPU back end can write directly. Use and destroy it on the thread that
/// owns the GL context, and destroy it before the buffer is resized or deleted.
class GraphicsLink {
 public:
  virtual ~GraphicsLink() = default;

  /// Copies device memory to the start of the buffer. Throws std::runtime_error on failure.
  virtual void write(const void* device_memory, std::size_t bytes) = 0;
};

}  // namespace slosh
