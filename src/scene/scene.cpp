#include "scene/scene.hpp"

namespace slosh {

std::map<std::string, Material> built_in_materials() {
  return {{"water", {}}, {"oil", {900, 0.08}}, {"honey", {1400, 10}}, {"air", {1.2, 1.8e-5}}};
}

}  // namespace slosh
