#include "core/embedded_file.hpp"

#include <stdexcept>
#include <string>

namespace slosh {

std::string_view embedded_bytes(std::span<const EmbeddedFile> files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.bytes;
  }
  throw std::out_of_range("no embedded file is named " + std::string(name));
}

}  // namespace slosh
