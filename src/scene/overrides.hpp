#pragma once

#include <toml++/toml.h>

#include <string>
#include <string_view>

namespace slosh {

/// Applies the KEY=VALUE of one --set, and returns the key as messages spell it. Throws InputError
/// if it is malformed. Whether the key exists and the value suits it is for the reader to say.
std::string apply_override(toml::table& document, std::string_view assignment);

}  // namespace slosh
