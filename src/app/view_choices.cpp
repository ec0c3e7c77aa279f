#include "app/view_choices.hpp"

#include <tuple>

#include "render/colour_scale.hpp"
#include "render/view.hpp"
#include "scene/view_parameters.hpp"

namespace slosh {
namespace {

template <class Settings>
void copy_differences(const Settings& before, const Settings& after, Settings& target) {
  for_each_parameter(target, [&](const auto& parameter) {
    if (parameter.of(after) != parameter.of(before)) parameter.of(target) = parameter.of(after);
  });
}

/// The field and the two ends of its range only make sense together.
auto colouring(auto& view) { return std::tie(view.colour, view.colour_min, view.colour_max); }

void copy_differences(const Look& before, const Look& after, Look& target) {
  copy_differences(before.view, after.view, target.view);
  copy_differences(before.surface, after.surface, target.surface);
  if (colouring(after.view) != colouring(before.view)) {
    colouring(target.view) = colouring(after.view);
  }
}

}  // namespace

void ViewChoices::open(const Scene& scene) {
  look_ = chosen_;
  copy_differences(Look{}, Look{scene.view, scene.surface}, look_);
  look_.view.mode = look_.view.mode.value_or(default_mode_);
  look_.view.colour = colour_field_of(scene, look_.view);
}

void ViewChoices::change(Look changed) {
  if (changed.view.colour != look_.view.colour) {
    changed.view.colour_min.reset();
    changed.view.colour_max.reset();
  }
  copy_differences(look_, changed, chosen_);
  look_ = changed;
}

bool ViewChoices::reveal(ColourField field) {
  const Look before = look_;
  const bool coloured = View{.settings = look_.view}.is_coloured();
  // A surface always has its material's colour.
  if (!coloured && field == ColourField::material) return false;
  if (!coloured) look_.view.mode = ViewMode::particles;
  if (look_.view.colour != field)
    colouring(look_.view) = std::tuple(field, std::nullopt, std::nullopt);
  return look_ != before;
}

}  // namespace slosh
