#include "render/colour_scale.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/mat3x3.hpp>
#include <glm/trigonometric.hpp>

#include "render/palette.hpp"

namespace slosh {
namespace {

/// A path through the Oklab colour space (Ottosson 2020), in polar form.
struct Ramp {
  double darkest;
  double lightest;
  std::array<glm::dvec2, 5> chroma_and_hue;  // at equal steps; hue in degrees
};

// Even the darkest colours stand out from the backdrop.
constexpr std::array<Ramp, colour_fields.size() - 1> ramps{{
    {0.53, 0.97, {{{0.19, 259}, {0.16, 247}, {0.135, 226}, {0.10, 204}, {0.032, 200}}}},
    {0.44, 0.95, {{{0.17, 285}, {0.19, 335}, {0.17, 382}, {0.135, 422}, {0.12, 462}}}},
    {0.44, 0.93, {{{0.12, 290}, {0.10, 245}, {0.11, 190}, {0.17, 148}, {0.18, 108}}}},
    {0.43, 0.95, {{{0, 0}, {0.12, 22}, {0.165, 45}, {0.13, 72}, {0.085, 100}}}},
    {0.44, 0.96, {{{0.16, 262}, {0.17, 315}, {0.2, 385}, {0.15, 425}, {0.09, 460}}}},
}};
constexpr Ramp negative_ramp{
    0.43, 0.95, {{{0, 270}, {0.12, 262}, {0.145, 245}, {0.115, 220}, {0.06, 195}}}};

glm::dvec3 linear_rgb_from_oklab(glm::dvec3 lab) {
  const glm::dmat3 cones_from_lab{{1, 0.3963377774, 0.2158037573},
                                  {1, -0.1055613458, -0.0638541728},
                                  {1, -0.0894841775, -1.2914855480}};
  const glm::dmat3 rgb_from_cones{{4.0767416621, -3.3077115913, 0.2309699292},
                                  {-1.2684380046, 2.6097574011, -0.3413193965},
                                  {-0.0041960863, -0.7034186147, 1.7076147010}};
  // The matrices are written by rows, so the vector goes on the left.
  const glm::dvec3 cones = lab * cones_from_lab;
  return cones * cones * cones * rgb_from_cones;
}

glm::vec3 colour_along(const Ramp& ramp, double fraction) {
  const auto& stops = ramp.chroma_and_hue;
  const double place = fraction * static_cast<double>(stops.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  const glm::dvec2 polar =
      glm::mix(stops.at(below), stops.at(below + 1), place - static_cast<double>(below));
  const double hue = glm::radians(polar.y);
  return glm::convertLinearToSRGB(
      linear_rgb_from_oklab({glm::mix(ramp.darkest, ramp.lightest, fraction),
                             polar.x * std::cos(hue), polar.x * std::sin(hue)}));
}

}  // namespace

ColourField colour_field_of(const Scene& scene, const ViewSettings& settings) {
  if (settings.colour) return *settings.colour;
  if (scene.material_names().size() > 1 || is_dyed(scene)) return ColourField::material;
  const Interval temperatures = given_temperatures(scene);
  return temperatures.min < temperatures.max ? ColourField::temperature : ColourField::speed;
}

glm::vec3 map_colour(const ColourScale& colours, double fraction) {
  if (colours.field == ColourField::material) return glm::vec3(0);
  const Ramp& ramp = ramps.at(static_cast<std::size_t>(colours.field));
  if (!colours.diverging) return colour_along(ramp, fraction);
  const double value = std::lerp(colours.low, colours.high, fraction);
  return colour_along(value < 0 ? negative_ramp : ramp,
                      std::abs(value) / std::max(-colours.low, colours.high));
}

double round_step(double limit) {
  const double decade = std::pow(10.0, std::floor(std::log10(limit)));
  return decade * (limit >= 5 * decade ? 5 : limit >= 2 * decade ? 2 : 1);
}

}  // namespace slosh
