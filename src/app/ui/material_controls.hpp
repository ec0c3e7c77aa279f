#pragma once

#include <string>
#include <vector>

#include "app/sandbox.hpp"
#include "app/ui/widgets.hpp"

namespace slosh {

/// The panel's tab for what the fluids are made of.
class MaterialControls {
 public:
  void draw(Widgets& widgets, Sandbox& sandbox);

 private:
  std::string chosen_;  // the material whose constants it shows
};

/// A row that sets `chosen` to one of `names`, which are materials of the sandbox's scene.
void choose_material(Widgets& widgets, const Sandbox& sandbox, std::string_view help,
                     const std::vector<std::string>& names, std::string& chosen);

/// Says why surface tension is not acting.
void explain_missing_tension(const Sandbox& sandbox);

}  // namespace slosh
