#pragma once

#include <cstddef>

namespace slosh::limits {

inline constexpr double min_domain_spacings = 2;
inline constexpr double max_domain_spacings = 1e7;
inline constexpr double max_fluid_spacings = 30000;  // positions are single precision
inline constexpr double max_particles = 1e9;
/// Of solids, and of emitters, drains, impulses and probes.
inline constexpr std::size_t max_parts = 1000;
/// Of the materials that a scene's fluids, emitters and inflows use.
inline constexpr std::size_t max_materials = 8;
inline constexpr double max_density_ratio = 1000;

inline constexpr std::size_t max_file_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_table_bytes = std::size_t{16} << 20;
/// Bounds how deeply dotted keys nest, which the TOML parser does not, lest its stack overflow.
inline constexpr int max_dots_per_line = 128;

}  // namespace slosh::limits
