#pragma once

#include <algorithm>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>
#include <limits>

#include "scene/scene.hpp"

namespace slosh::boxes {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr Box nothing{glm::dvec3(infinity), glm::dvec3(-infinity)};

inline void include(Box& box, const glm::dvec3& point) {
  box = {glm::min(box.min, point), glm::max(box.max, point)};
}

inline Box common_part(const Box& a, const Box& b) {
  return {glm::max(a.min, b.min), glm::min(a.max, b.max)};
}

inline Box around(const Box& a, const Box& b) {
  return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

inline Box grown(const Box& box, double margin) { return {box.min - margin, box.max + margin}; }

inline bool touch(const Box& a, const Box& b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y &&
         a.min.z <= b.max.z && b.min.z <= a.max.z;
}

inline bool contains(const Box& box, const glm::dvec3& point, double slack = 0) {
  return glm::all(glm::lessThanEqual(box.min - slack, point)) &&
         glm::all(glm::lessThanEqual(point, box.max + slack));
}

inline glm::dvec3 middle(const Box& box) { return 0.5 * (box.min + box.max); }

inline double longest_side(const Box& box) {
  const glm::dvec3 size = box.max - box.min;
  return std::max({size.x, size.y, size.z});
}

}  // namespace slosh::boxes
