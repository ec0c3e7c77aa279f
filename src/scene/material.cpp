#include "scene/material.hpp"

namespace slosh {

std::map<std::string, Material> built_in_materials() {
  return {{"water", {1000, 0.001, 0.0728}},
          {"oil", {900, 0.08, 0.032}},
          {"honey", {1400, 10, 0.055}},
          {"air", {1.2, 1.8e-5}}};
}

}  // namespace slosh
