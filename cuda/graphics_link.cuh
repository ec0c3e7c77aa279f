#pragma once

#include <memory>

#include "core/graphics_link.hpp"

namespace slosh {

/// Registers a buffer of the current GL context. Throws std::runtime_error if CUDA cannot reach it,
/// as on hybrid laptops, under WSL2 and over remote GL.
std::unique_ptr<GraphicsLink> link_gl_buffer(unsigned gl_buffer);

}  // namespace slosh
