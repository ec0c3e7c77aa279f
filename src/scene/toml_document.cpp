#include "scene/toml_document.hpp"

#include <fmt/core.h>

#include "core/errors.hpp"
#include "scene/limits.hpp"

namespace slosh {
namespace {

void check_limits(std::string_view text, std::string_view origin) {
  if (text.size() > limits::max_file_bytes) {
    throw InputError(
        fmt::format("{}: a scene may be at most {} MiB. Check that this is the right file.", origin,
                    limits::max_file_bytes >> 20));
  }
  int line = 1;
  int dots = 0;
  char previous = '\n';
  for (const char letter : text) {
    if (letter == '\n') {
      ++line;
      dots = 0;
    } else if (letter == '.' && previous != '.' && ++dots > limits::max_dots_per_line) {
      throw InputError(
          fmt::format("{}:{}: a line may hold at most {} dots, so that keys cannot nest without "
                      "end. Split the line.",
                      origin, line, limits::max_dots_per_line));
    }
    previous = letter;
  }
}

}  // namespace

toml::table parse_document(std::string_view text, std::string_view origin) {
  check_limits(text, origin);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const toml::source_position& position = error.source().begin;
    throw InputError(
        fmt::format("{}:{}:{}: this is not valid TOML. {}. A scene is UTF-8 text with lines like "
                    "spacing = 0.5, "
                    "name = \"Tank\" and min = [0, 0, 0].",
                    origin, position.line, position.column, error.description()));
  }
}

}  // namespace slosh
