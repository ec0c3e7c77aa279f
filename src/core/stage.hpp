#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace slosh {

/// The parts of a step that are timed separately.
enum class Stage { sort, neighbours, density, forces, pressure, integration, output };

inline constexpr std::array<std::string_view, 7> stage_names{
    "sort", "neighbours", "density", "forces", "pressure", "integration", "output"};

/// Seconds per stage, indexed by `Stage`.
using StageTimes = std::array<double, stage_names.size()>;

}  // namespace slosh
