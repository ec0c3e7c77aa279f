#pragma once

#include "cli/arguments.hpp"
#include "scene/loading.hpp"

namespace slosh {

/// `slosh run`. Throws InputError before it touches a file, and other errors after.
void run_command(const Arguments& arguments, const SceneSource& source);

/// `slosh info`.
void info_command(const Arguments& arguments);

}  // namespace slosh
