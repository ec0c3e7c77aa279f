#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/key_path.hpp"
#include "scene/validation.hpp"

// The parts of `validate`. Each throws SceneError. Those that end in `_places`, and
// `check_mesh_scales`, need the meshes to have been read.

namespace slosh::checks {

/// In spacings. Lets a length that is exactly at a limit pass, whatever its rounding.
inline constexpr double slack = 1e-3;

/// Holds every number to the range in its declaration.
void check_ranges(const Scene& scene);
void check_domain(const Scene& scene);
void check_materials(const Scene& scene);
void check_density_ratio(const Scene& scene, const std::vector<std::string>& used,
                         const std::string& key);
void check_mesh_scales(const Scene& scene);
void check_solid_keys(const Scene& scene);
void check_solid_places(const Scene& scene);
/// Fluids, emitters, drains and impulses.
void check_source_keys(const Scene& scene);
void check_source_places(const Scene& scene);
void check_probe_keys(const Scene& scene);
void check_probe_places(const Scene& scene);

// What those share. `owner` is the key of the table that is checked, such as "solid[0]".

std::string shape_key(const std::string& owner, const Shape& shape);
void check_not_empty(const Box& box, int dimensions, const std::string& owner);
/// For any shape but a fluid's, which alone may be a fill.
void check_shape_keys(const Scene& scene, const Shape& shape, const std::string& owner);
/// Refuses a box that does not lie in the domain, give or take `margin` spacings.
void check_inside(const Scene& scene, const Box& box, double margin, const std::string& key);
/// Refuses a box that does not even touch the domain.
void check_touches(const Scene& scene, const Box& box, const std::string& key);
void check_times(double start, std::optional<double> stop, const std::string& owner);
void check_motion(const Scene& scene, const std::optional<Motion>& motion,
                  const std::string& owner);
/// Refuses a name that is neither a solid's nor the tank's.
void check_solid_exists(const Scene& scene, const std::string& name, const std::string& key);
/// Refuses the second use of a name. Empty ones are still to be given.
void check_unique(const std::vector<std::string>& names, std::string_view list);

template <class Part>
void check_names(const std::vector<Part>& parts, std::string_view list) {
  std::vector<std::string> names;
  names.reserve(parts.size());
  for (const Part& part : parts) names.push_back(part.name);
  check_unique(names, list);
}

/// Calls `visit(part, key)` for each element of `parts`, which the scene file calls `list`.
template <class Parts, class Visit>
void for_each_part(Parts& parts, std::string_view list, const Visit& visit) {
  for (std::size_t i = 0; i < parts.size(); ++i) visit(parts[i], element_key(list, i));
}
/// Only for the start of a run: a nozzle may be dragged through a solid.
void check_emitters_are_clear(const Scene& scene);

}  // namespace slosh::checks
