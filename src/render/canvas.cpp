#include "render/canvas.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <string>

#include "render/fonts.hpp"

namespace slosh {
namespace {

struct Type {
  explicit Type(double height) {
    stbtt_InitFont(
        &font, reinterpret_cast<const unsigned char*>(font_bytes("Roboto-Medium.ttf").data()), 0);
    scale = stbtt_ScaleForPixelHeight(&font, static_cast<float>(height));
  }

  float advance(char32_t letter) const {
    int width = 0;
    stbtt_GetCodepointHMetrics(&font, static_cast<int>(letter), &width, nullptr);
    return scale * static_cast<float>(width);
  }

  stbtt_fontinfo font{};
  float scale = 0;
};

// The standard library's one decoder of UTF-8 that is not deprecated.
std::u32string letters_of(std::string_view text) { return std::filesystem::path(text).u32string(); }

}  // namespace

double text_width(std::string_view text, double height) {
  const Type type(height);
  double width = 0;
  for (const char32_t letter : letters_of(text)) width += type.advance(letter);
  return width;
}

void Canvas::fill(glm::dvec2 low, glm::dvec2 high, glm::vec4 colour,
                  const std::function<double(glm::dvec2)>& outside) {
  const glm::ivec2 first = glm::floor(low);
  const glm::ivec2 end = glm::ceil(high);
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) {
      blend({x, y}, colour, std::clamp(0.5 - outside({x + 0.5, y + 0.5}), 0.0, 1.0));
    }
  }
}

void Canvas::fill_rectangle(glm::dvec2 low, glm::dvec2 high, glm::vec4 colour, double rounding) {
  fill(low, high, colour, [&](glm::dvec2 place) {
    const glm::dvec2 beyond = glm::max(low - place, place - high) + rounding;
    return glm::length(glm::max(beyond, 0.0)) + std::min(std::max(beyond.x, beyond.y), 0.0) -
           rounding;
  });
}

void Canvas::write(std::string_view text, double height, glm::dvec2 anchor, double alignment,
                   glm::vec4 colour) {
  const Type type(height);
  double pen = anchor.x - alignment * text_width(text, height);
  for (const char32_t letter : letters_of(text)) {
    glm::ivec2 size{0};
    glm::ivec2 corner{0};
    unsigned char* glyph = stbtt_GetCodepointBitmapSubpixel(
        &type.font, type.scale, type.scale, static_cast<float>(glm::fract(pen)), 0,
        static_cast<int>(letter), &size.x, &size.y, &corner.x, &corner.y);
    corner += glm::ivec2(std::floor(pen), std::round(anchor.y));
    for (int i = 0; i < size.x * size.y; ++i) {
      blend(corner + glm::ivec2(i % size.x, i / size.x), colour, glyph[i] / 255.0);
    }
    stbtt_FreeBitmap(glyph, nullptr);
    pen += type.advance(letter);
  }
}

void Canvas::blend(glm::ivec2 place, glm::vec4 colour, double coverage) {
  if (glm::clamp(place, glm::ivec2(0), image_.size - 1) != place) return;
  Image::Pixel& pixel = image_.pixels[static_cast<std::size_t>(place.y) * image_.size.x + place.x];
  const float opacity = colour.a * static_cast<float>(coverage);
  pixel = glm::mix(glm::vec3(pixel), 255.0F * glm::vec3(colour), opacity) + 0.5F;
}

}  // namespace slosh
