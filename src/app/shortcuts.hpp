#pragma once

#include <span>
#include <string_view>

#include "app/sandbox.hpp"

namespace slosh {

struct Shortcut {
  std::u32string_view characters;  // any of these triggers it
  std::string_view keys;           // as the help shows them
  std::string_view description;
  void (*action)(Sandbox& sandbox, std::size_t which);  // `which` indexes `characters`
};

std::span<const Shortcut> shortcuts();

void press_key(Sandbox& sandbox, char32_t character);

}  // namespace slosh
