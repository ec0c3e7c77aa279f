#pragma once

#include <span>
#include <string_view>

namespace slosh {

/// A file that cmake/Embed.cmake compiled into the program.
struct EmbeddedFile {
  std::string_view name;   // without its folder
  std::string_view bytes;  // followed by a zero byte
};

/// Throws std::out_of_range if no file has that name.
std::string_view embedded_bytes(std::span<const EmbeddedFile> files, std::string_view name);

}  // namespace slosh
