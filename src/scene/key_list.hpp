#pragma once

#include <string>
#include <vector>

namespace slosh {

/// One declared key, in words.
struct KeyEntry {
  std::string key;  // in full, such as "fluid[N].box.min"
  std::string values;
  std::string unit;
  std::string default_text;
  std::string help;
};

/// Every key of a scene, in the order of the declarations.
std::vector<KeyEntry> list_scene_keys();

}  // namespace slosh
