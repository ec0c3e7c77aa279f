#pragma once

#include <toml++/toml.h>

#include <string_view>

namespace slosh {

/// Throws InputError, with `origin` and the line, for bad syntax or text that is past the limits.
toml::table parse_document(std::string_view text, std::string_view origin);

}  // namespace slosh
