#include "validation/drop_shape.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <numbers>

#include "validation/series.hpp"

namespace slosh {
namespace {

/// The height of a spherical cap's centroid over the rms of one coordinate along its base.
double cap_ratio(double degrees) {
  const double h = 1 - std::cos(glm::radians(degrees));  // its height, on a sphere of radius 1
  const double centroid = h * (4 - h) / (4 * (3 - h));
  const double mean_square = h * (20 - 15 * h + 3 * h * h) / (20 * (3 - h));
  return centroid / std::sqrt(mean_square);
}

}  // namespace

DropShape::DropShape(Simulation& simulation)
    : particles_(simulation.particles()),
      centre_(simulation.diagnostics().centre_of_mass),
      spacing_(simulation.scene().spacing),
      radius_(spacing_ *
              std::cbrt(static_cast<double>(particles_.size()) * 0.75 / std::numbers::pi)) {
  for (Particle& particle : particles_) particle.position -= centre_;
}

glm::dvec3 DropShape::mean_squares() const {
  glm::dvec3 sum{0};
  for (const Particle& particle : particles_) sum += particle.position * particle.position;
  return sum / static_cast<double>(particles_.size());
}

double DropShape::elongation() const {
  const glm::dvec3 mean = mean_squares();
  return (mean.y - (mean.x + mean.z) / 2) / (mean.x + mean.y + mean.z);
}

double DropShape::squareness() const {
  double along_axes = 0;
  double radial = 0;
  for (const Particle& particle : particles_) {
    const glm::dvec3 squares = particle.position * particle.position;
    along_axes += glm::dot(squares, squares);
    radial += std::pow(squares.x + squares.y + squares.z, 2);
  }
  constexpr double of_sphere = 3.0 / 5;
  constexpr double of_cube = 9.0 / 19;
  return (along_axes / radial - of_sphere) / (of_cube - of_sphere);
}

double DropShape::reach() const {
  double farthest = 0;
  for (const Particle& each : particles_) farthest = std::max(farthest, glm::length(each.position));
  return farthest + spacing_ / 2;
}

double DropShape::equator() const {
  std::vector<double> radii;
  radii.reserve(particles_.size());
  for (const Particle& each : particles_)
    radii.push_back(std::hypot(each.position.x, each.position.z));
  if (radii.empty()) return NAN;
  const auto edge = radii.begin() + std::ssize(radii) * 99 / 100;
  std::ranges::nth_element(radii, edge);
  return *edge + spacing_ / 2;
}

double DropShape::lowest() const {
  double least = 0;
  for (const Particle& particle : particles_) least = std::min(least, particle.position.y);
  return centre_.y + least;
}

double DropShape::contact_angle() const {
  const glm::dvec3 mean = mean_squares();
  const double ratio = centre_.y / std::sqrt((mean.x + mean.z) / 2);
  return ratio < cap_ratio(180) ? Series::of(1, 180, 179, cap_ratio).arrival(ratio) : 180;
}

double DropShape::inner_pressure() const {
  double sum = 0;
  double count = 0;
  for (const Particle& particle : particles_) {
    if (glm::length(particle.position) > 0.6 * radius_) continue;
    sum += particle.pressure;
    count += 1;
  }
  return sum / count;
}

}  // namespace slosh
