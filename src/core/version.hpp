#pragma once

#include <string_view>

namespace slosh {

std::string_view version();

}  // namespace slosh
