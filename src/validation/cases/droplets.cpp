#include <fmt/core.h>

#include <array>
#include <cmath>
#include <numbers>

#include "scene/choices.hpp"
#include "validation/cases.hpp"
#include "validation/cases/scenes.hpp"
#include "validation/drop_shape.hpp"

namespace slosh {
namespace {

using std::numbers::pi;

/// A liquid, and the radius of a drop of it.
struct Drop {
  Material liquid;
  double radius = 0;  // m

  /// The time scale of its oscillations.
  double time(double actual_radius) const {
    return std::sqrt(liquid.density * std::pow(actual_radius, 3) / liquid.surface_tension);
  }
  double time() const { return time(radius); }
  /// Of a cube of its volume.
  double side() const { return radius * std::cbrt(4 * pi / 3); }

  /// Weightless, in the middle of a box or on its floor.
  Scene scene(const Shape& shape, double spacing, double times, bool on_floor) const {
    Box tank{glm::dvec3(-4 * radius), glm::dvec3(4 * radius)};
    if (on_floor) tank.min.y = 0;
    Scene made = water_in(tank, tank, spacing, times * time());
    made.gravity = {};
    made.material() = liquid;
    made.fluids[0].shape = shape;
    return made;
  }
  /// `least` is the radius, in spacings, of a coarse run's first drop.
  std::array<double, 2> spacings(const Trial& trial, double least = 6) const {
    return {radius / trial.spacing(8, least), radius / trial.spacing(12, least + 1.5)};
  }
  std::string label(const Scene& scene) const {
    return fmt::format("{:.0f} across", 2 * radius / scene.spacing);
  }
};

const Drop water_drop{{.density = 1000, .viscosity = 0.001, .surface_tension = 0.0728}, 1e-3};
/// Thick enough to settle within a few periods.
const Drop oil_drop{{.density = 950, .viscosity = 0.02, .surface_tension = 0.0206}, 0.5e-3};
/// It has Gabbard et al.'s Ohnesorge number of 0.049, and their Bond number of 0.109.
const Drop bouncing_drop{{.density = 918, .viscosity = 0.0046, .surface_tension = 0.0197},
                         0.488e-3};

/// Runs to the scene's end, and shows `visit` the drop at `count` even times on the way.
template <class Visit>
void watch(Trial& trial, Simulation& simulation, int count, const Visit& visit) {
  const double start = simulation.statistics().time;
  for (int k = 1; k <= count; ++k) {
    const double time =
        std::lerp(start, simulation.scene().duration, static_cast<double>(k) / count);
    trial.advance(simulation, time);
    visit(time, DropShape(simulation));
  }
}

struct Bounce {
  double weber;
  double contact_time;  // in the drop's time scale
  double spread;        // the largest equatorial radius over the radius
};

void check_bounce(Trial& trial, const Bounce& measured, double spacing, Plot& plot) {
  const Drop& drop = bouncing_drop;
  const double speed = std::sqrt(measured.weber) * drop.radius / drop.time();
  // It hangs weightless until its particles have left their lattice, as they would in a fall.
  const double release = 1.5 * drop.time();
  Scene scene = drop.scene(Sphere{{0, 1.25 * drop.radius, 0}, drop.radius}, spacing, 5, true);
  scene.domain.contact_angle = 180;
  const double fall = 0.25 * drop.radius;
  scene.impulses = {
      {scene.domain.bounds, release, {0, -std::sqrt(speed * speed - 2 * 9.81 * fall), 0}}};
  scene = trial.prepare(scene);
  Simulation simulation = trial.start(scene);
  trial.advance(simulation, release);
  scene.gravity = Scene{}.gravity;
  simulation.reconfigure(scene);

  Series gaps;
  Series spreads;
  watch(trial, simulation, 175, [&](double time, const DropShape& shape) {
    const double scaled = (time - release) / drop.time(shape.radius());
    // A resting particle is half a spacing from the plate.
    gaps.points.push_back({scaled, shape.lowest() / scene.spacing - 0.7});
    spreads.points.push_back({scaled, shape.equator() / shape.radius()});
  });
  const double touch = gaps.map([](double, double gap) { return -gap; }).arrival(0);
  const std::vector<double> departures = gaps.rises_through(0);
  const std::string name = fmt::format("We {:g}, {}", measured.weber, drop.label(scene));
  trial.compare(name + ": contact time", departures.empty() ? NAN : departures.back() - touch,
                measured.contact_time, "", 0.2);
  trial.compare(name + ": spread", spreads.extreme(), measured.spread, "", 0.2);
  plot.curves.push_back({name, spreads});
}

}  // namespace

void validate_cube_to_sphere(Trial& trial) {
  const Drop& drop = water_drop;
  Plot plot{"A cube becomes a sphere", "Time / capillary time", "Squareness"};
  for (const auto& model : choices(TensionModel{})) {
    for (const double spacing : drop.spacings(trial)) {
      const glm::dvec3 corner(drop.side() / 2);
      Scene scene = drop.scene(Box{-corner, corner}, spacing, 6, false);
      scene.solver.tension_model = model.value;
      scene = trial.prepare(scene);
      Simulation simulation = trial.start(scene);
      Series squareness;
      Series pressure;
      watch(trial, simulation, 120, [&](double time, const DropShape& shape) {
        squareness.points.push_back({time / drop.time(), shape.squareness()});
        pressure.points.push_back({time / drop.time(), shape.inner_pressure()});
      });

      const DropShape last(simulation);
      const std::string name = fmt::format("{}, {}", model.label, drop.label(scene));
      trial.check(name + ": squareness left", squareness.part(5, 6).rms(), 0.1);
      trial.compare(name + ": farthest particle", 1000 * last.reach(), 1000 * last.radius(), "mm",
                    0.1);
      if (model.value == TensionModel::colour_field) {
        trial.compare(name + ": pressure", pressure.mean(4, 6),
                      2 * drop.liquid.surface_tension / last.radius(), "Pa", 0.1);
      }
      plot.curves.push_back({name, squareness});
    }
  }
  trial.plot(plot);
}

void validate_drop_oscillation(Trial& trial) {
  const Drop& drop = water_drop;
  const double kick = 0.25 * drop.radius / drop.time();
  Plot plot{"An oscillating drop of water", "Time (ms)", "Elongation"};
  for (const double spacing : drop.spacings(trial)) {
    Scene scene = drop.scene(Sphere{.radius = drop.radius}, spacing, 7.5, false);
    // Its halves are thrown apart, once its particles have settled.
    Box upper = scene.domain.bounds;
    Box lower = upper;
    upper.min.y = lower.max.y = 0;
    scene.impulses = {{upper, drop.time(), {0, kick, 0}}, {lower, drop.time(), {0, -kick, 0}}};
    scene = trial.prepare(scene);
    Simulation simulation = trial.start(scene);
    trial.advance(simulation, drop.time());
    Series elongation;
    watch(trial, simulation, 200, [&](double time, const DropShape& shape) {
      elongation.points.push_back({1000 * time, shape.elongation()});
    });

    const double exact = 1000 * 2 * pi / std::sqrt(8.0) * drop.time(DropShape(simulation).radius());
    const std::vector<double> falls = elongation.map([](double, double y) { return -y; })
                                          .part(1500 * drop.time(), INFINITY)
                                          .rises_through(0);
    const double period =
        falls.size() < 2 ? NAN
                         : (falls.back() - falls.front()) / static_cast<double>(falls.size() - 1);
    trial.compare("Period, " + drop.label(scene), period, exact, "ms", 0.1);
    plot.curves.push_back({drop.label(scene), elongation});
  }
  trial.plot(plot);
}

void validate_sessile_drop(Trial& trial) {
  const Drop& drop = oil_drop;
  Plot plot{"Drops settle on a plate", "Time / capillary time", "Contact angle (degrees)"};
  for (const double angle : {45, 90, 135}) {
    for (const double spacing : drop.spacings(trial)) {
      const double half = drop.side() / 2;
      Scene scene = drop.scene(Box{{-half, 0, -half}, {half, 2 * half, half}}, spacing, 10, true);
      scene.domain.contact_angle = angle;
      scene = trial.prepare(scene);
      Simulation simulation = trial.start(scene);
      Series angles;
      watch(trial, simulation, 50, [&](double time, const DropShape& shape) {
        angles.points.push_back({time / drop.time(), shape.contact_angle()});
      });
      const std::string name = fmt::format("{:g} degrees, {}", angle, drop.label(scene));
      trial.compare_absolute(name, angles.mean(7, 10), angle, "degrees", 10);
      plot.curves.push_back({name, angles});
    }
  }
  trial.plot(plot);
}

void validate_drop_rebound(Trial& trial) {
  // The means of the bounces of this drop at about these Weber numbers.
  constexpr std::array<Bounce, 3> bounces{{{1, 2.43, 1.28}, {5, 2.22, 1.53}, {10, 2.18, 1.71}}};
  Plot plot{"A drop bounces", "Time / capillary time", "Equatorial radius / radius"};
  for (const Bounce& measured : bounces) {
    // With fewer than 15 particles across, the fastest drop sheds its rim.
    for (const double spacing : bouncing_drop.spacings(trial, 7.5))
      check_bounce(trial, measured, spacing, plot);
  }
  trial.plot(plot);
}

}  // namespace slosh
