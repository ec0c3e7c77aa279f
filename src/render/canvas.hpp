#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <string_view>

#include "render/image.hpp"

namespace slosh {

/// Of UTF-8 text that a Canvas writes, in the unit of `height`.
double text_width(std::string_view text, double height);

/// Smooth shapes and text on an image. Places are in pixels from its top left, colours are sRGB
/// with an opacity, and whatever falls outside the image is left out.
class Canvas {
 public:
  explicit Canvas(Image& image) : image_(image) {}

  /// `outside` gives the distance from the shape, which lies between `low` and `high`.
  void fill(glm::dvec2 low, glm::dvec2 high, glm::vec4 colour,
            const std::function<double(glm::dvec2)>& outside);
  void fill_rectangle(glm::dvec2 low, glm::dvec2 high, glm::vec4 colour, double rounding = 0);

  /// `anchor` is on the baseline, `alignment` of the way along the text, which is UTF-8.
  void write(std::string_view text, double height, glm::dvec2 anchor, double alignment,
             glm::vec4 colour);

 private:
  void blend(glm::ivec2 place, glm::vec4 colour, double coverage);

  Image& image_;
};

}  // namespace slosh
