#include <fmt/core.h>

#include <array>
#include <cmath>
#include <map>
#include <numbers>

#include "validation/cases.hpp"
#include "validation/cases/scenes.hpp"

namespace slosh {
namespace {

using std::numbers::pi;

/// The particles across the first and the second run of a case.
std::array<int, 2> resolutions(const Trial& trial, int usual, int coarse) {
  const auto finer = static_cast<int>(trial.spacing(usual, coarse));
  return {2 * finer / 3, finer};
}

double diffusivity_of(const Material& material) {
  return material.conductivity / (material.density * material.heat_capacity);
}

/// Weightless fluid between the left and the right wall, and endless along them.
Scene slab(const Material& material, double width, int across, int dimensions, double duration) {
  const double spacing = width / across;
  const Box tank{{0, 0, 0}, {width, 6 * spacing, dimensions == 3 ? 6 * spacing : 0}};
  Scene scene = water_in(tank, tank, spacing, duration);
  scene.gravity = {0, 0, 0};
  scene.domain.periodic = {false, true, dimensions == 3};
  scene.material() = material;
  return scene;
}

/// The mean temperature of each layer of particles, against x.
Series temperatures_across(Simulation& simulation) {
  std::map<int, glm::dvec3> layers;
  for (const Particle& particle : simulation.particles()) {
    const double x = particle.position.x;
    layers[static_cast<int>(x / simulation.scene().spacing)] +=
        glm::dvec3(x, particle.temperature, 1);
  }
  Series profile;
  for (const auto& [layer, sum] : layers) profile.points.push_back({sum.x / sum.z, sum.y / sum.z});
  return profile;
}

/// The share of the way to the left wall's temperature, in a slab of width 1 whose right wall keeps
/// the starting one.
double slab_solution(double x, double fourier) {
  double share = 1 - x;
  for (int mode = 1; mode <= 100; ++mode) {
    const double wave = mode * pi;
    share -= 2 / wave * std::sin(wave * x) * std::exp(-wave * wave * fourier);
  }
  return share;
}

/// The front is at 2 x this x sqrt(diffusivity x time). The Stefan numbers are the solid's and the
/// liquid's sensible heat over the latent heat.
double neumann_constant(double solid_stefan, double liquid_stefan) {
  double low = 0;
  double high = 2;
  while (high - low > 1e-9) {
    const double guess = (low + high) / 2;
    const double drawn = solid_stefan / std::erf(guess) - liquid_stefan / std::erfc(guess);
    (drawn * std::exp(-guess * guess) > guess * std::sqrt(pi) ? low : high) = guess;
  }
  return low;
}

template <class Value>
double mean_over_particles(Simulation& simulation, const Value& value) {
  const std::vector<Particle> particles = simulation.particles();
  double sum = 0;
  for (const Particle& particle : particles) sum += value(particle);
  return sum / static_cast<double>(particles.size());
}

// The cavity's side is 1 m and its walls differ by 10 K. A free fall under the reduced gravity has
// a speed of 1 m/s.
constexpr double cavity_difference = 10;

Scene heated_cavity(double rayleigh, int across, double duration) {
  constexpr double prandtl = 0.71;
  Scene scene = pool_in({{0, 0, 0}, {1, 1, 0}}, 1, 1.0 / across, duration);
  scene.gravity = {0, -10, 0};
  scene.material() = {.density = 100,
                      .viscosity = 100 * std::sqrt(prandtl / rayleigh),
                      .conductivity = 1e4 / std::sqrt(prandtl * rayleigh),
                      .heat_capacity = 100,
                      .expansion = 0.1 / cavity_difference};
  scene.domain.walls = WallType::no_slip;
  scene.domain.left.wall.temperature = scene.temperature + cavity_difference / 2;
  scene.domain.right.wall.temperature = scene.temperature - cavity_difference / 2;
  return scene;
}

/// De Vahl Davis's mean over the cavity of the horizontal heat flux. What is conducted adds 1.
double mean_nusselt(Simulation& simulation) {
  const Scene& scene = simulation.scene();
  const double carried = mean_over_particles(simulation, [&](const Particle& particle) {
    return particle.velocity.x * (particle.temperature - scene.temperature);
  });
  return 1 + carried / (diffusivity_of(scene.material()) * cavity_difference);
}

}  // namespace

void validate_conduction(Trial& trial) {
  constexpr double width = 0.01;  // m
  constexpr double rise = 50;     // K
  const Material mercury{.density = 13546, .conductivity = 8.3, .heat_capacity = 139.5};
  const double time_scale = width * width / diffusivity_of(mercury);
  for (const int across : resolutions(trial, 48, 24)) {
    for (const int dimensions : {2, 3}) {
      Scene scene = slab(mercury, width, across, dimensions, 0.3 * time_scale);
      scene.domain.left.wall.temperature = scene.temperature + rise;
      scene.domain.right.wall.temperature = scene.temperature;
      Simulation simulation = trial.start(trial.prepare(scene));
      const std::string run = fmt::format("{} across, {}-D", across, dimensions);
      Plot plot{"Mercury, " + run, "x / width", "Rise / that of the wall"};
      Series errors;
      for (const double fourier : {0.02, 0.08, 0.3}) {
        trial.advance(simulation, fourier * time_scale);
        const auto exact = [&](double x) { return slab_solution(x, fourier); };
        Series profile = temperatures_across(simulation);
        for (Series::Point& point : profile.points) {
          point = {point.x / width, (point.y - scene.temperature) / rise};
          errors.points.push_back({point.x, point.y - exact(point.x)});
        }
        plot.curves.push_back({fmt::format("Fo = {}", fourier), profile});
        plot.curves.push_back({"Exact", Series::of(0, 1, 100, exact), CurveRole::reference_line});
      }
      trial.check("Worst / the wall's rise, " + run, errors.extreme(), 0.02);
      if (dimensions == 3) trial.plot(plot);
    }
  }
}

void validate_stefan(Trial& trial) {
  constexpr double width = 0.02;  // m
  constexpr double duration = 3;  // s
  constexpr double undercooling = 60;
  constexpr double superheat = 20;
  constexpr double melting_point = 505;
  const Material tin{.density = 7000,
                     .conductivity = 30,
                     .heat_capacity = 240,
                     .melting_point = melting_point,
                     .latent_heat = 59200};
  const double per_kelvin = tin.heat_capacity / tin.latent_heat;
  const double constant = neumann_constant(per_kelvin * undercooling, per_kelvin * superheat);
  const auto exact = [&](double time) {
    return 2e3 * constant * std::sqrt(diffusivity_of(tin) * time);
  };
  Plot plot{"Tin freezing on a cold wall", "Time, s", "Frozen depth, mm"};
  for (const int across : resolutions(trial, 90, 45)) {
    Scene scene = slab(tin, width, across, 2, duration);
    scene.temperature = melting_point + superheat;
    scene.domain.left.wall.temperature = melting_point - undercooling;
    Simulation simulation = trial.start(trial.prepare(scene));
    const Series front = Series::of(0, duration, 30, [&](double time) {
      trial.advance(simulation, time);
      return 1e3 * width *
             mean_over_particles(simulation, [](const Particle& each) { return each.frozen; });
    });
    for (const double time : {duration / 5, duration}) {
      trial.compare(fmt::format("Front at {:.2g} s, {} across", time, across), front.at(time),
                    exact(time), "mm", 0.1);
    }
    plot.curves.push_back({fmt::format("{} across", across), front});
  }
  plot.curves.push_back(
      {"Neumann", Series::of(0, duration, 200, exact), CurveRole::reference_line});
  trial.plot(plot);
}

// The figures are the benchmark of de Vahl Davis, Int. J. Numer. Methods Fluids 3 (1983) 249-264.
void validate_convection(Trial& trial) {
  struct Benchmark {
    int exponent;  // of the Rayleigh number
    double nusselt;
    double duration;  // s
  };
  for (const Benchmark& benchmark : {Benchmark{4, 2.243, 30}, Benchmark{5, 4.519, 50}}) {
    const double duration = benchmark.duration;
    const std::string flow = fmt::format("Ra 1e{}", benchmark.exponent);
    Plot plot{flow, "Time, s", "Mean Nusselt number"};
    for (const int across : resolutions(trial, 72, 36)) {
      Simulation simulation = trial.start(
          trial.prepare(heated_cavity(std::pow(10, benchmark.exponent), across, duration)));
      const Series nusselt = Series::of(0, duration, 100, [&](double time) {
        trial.advance(simulation, time);
        return mean_nusselt(simulation);
      });
      trial.compare(fmt::format("Nusselt number at {}, {} across", flow, across),
                    nusselt.mean(0.8 * duration, duration), benchmark.nusselt, "", 0.05);
      plot.curves.push_back({fmt::format("{} across", across), nusselt});
    }
    plot.curves.push_back({"de Vahl Davis",
                           {{{0, benchmark.nusselt}, {duration, benchmark.nusselt}}},
                           CurveRole::reference_line});
    trial.plot(plot);
  }
}

}  // namespace slosh
