#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// Keys as messages and --set spell them: solver.method, fluid[0].box.min[1], materials."olive oil".

namespace slosh {

std::string child_key(std::string_view parent, std::string_view key);
std::string element_key(std::string_view parent, std::size_t index);

/// A parameter that is declared without a key shares that of its owner.
std::string member_key(std::string_view parent, std::string_view declared_key);

/// A key within a table, or an index into an array.
using KeyStep = std::variant<std::string, std::size_t>;

/// Throws InputError if `key` is malformed.
std::vector<KeyStep> split_key(std::string_view key);

}  // namespace slosh
