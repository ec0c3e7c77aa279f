#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numbers>

#include "validation/cases.hpp"
#include "validation/cases/scenes.hpp"

namespace slosh {
namespace {

using std::numbers::pi;

constexpr double roll_period = 1.6362;  // s

/// SPHERIC test 10's roll in degrees: a crank that comes up to speed. It fits the recorded angle to
/// 0.02 degrees rms.
double roll_at(double time) {
  constexpr double lag = 0.171;  // s
  constexpr double sharpness = 1.52;
  const double lost = lag * std::pow(std::tanh(std::pow(time / lag, sharpness)), 1 / sharpness);
  const double phase = 2 * pi * (time - lost) / roll_period;
  return 3.982 * std::sin(phase) - 0.033 * (1 - std::cos(2 * phase));
}

struct Impact {
  double arrival;  // s
  double impulse;  // Pa s; above the sensor's zero, which is what it reads as it falls dry again
};

}  // namespace

void validate_sloshing_frequency(Trial& trial) {
  constexpr double length = 1;      // m
  constexpr double depth = 0.5;     // m
  constexpr double tilt = 0.04;     // of gravity, for half a period; it raises a wave of 3 cm
  constexpr double duration = 7.2;  // s

  Scene scene =
      pool_in({{0, 0, 0}, {length, 0.8, 0}}, depth, trial.spacing(0.0125, 0.02), duration);
  // The third mode has nodes here, and the even modes drop out of the difference.
  scene.probes = {{"left", ProbeKind::level, glm::dvec3(length / 6, 0, 0)},
                  {"right", ProbeKind::level, glm::dvec3(5 * length / 6, 0, 0)}};
  scene = trial.prepare(scene);
  const double wavenumber = pi / length;
  const double exact =
      std::sqrt(gravity_of(scene) * wavenumber * std::tanh(wavenumber * depth)) / (2 * pi);
  const double release = std::min(0.5 / exact, duration);

  Scene tilted = scene;
  tilted.gravity.x += tilt * gravity_of(scene);
  Simulation simulation = trial.start(tilted);
  trial.advance(simulation, release);
  simulation.reconfigure(scene);
  const ProbeRecords records = trial.record(simulation, duration);

  const Series wave =
      excess(records.at("right"), records.at("left")).map([](double, double difference) {
        return difference / 2;
      });
  const std::vector<double> crossings = wave.smoothed(0.1).rises_through(0);
  const double frequency = crossings.size() < 3 ? NAN
                                                : static_cast<double>(crossings.size() - 1) /
                                                      (crossings.back() - crossings.front());
  trial.compare("Frequency", frequency, exact, "Hz", 0.03);

  // The first mode has 8 / pi^2 of the tilted surface, and half a period's push doubles it.
  const double amplitude = 8 / (pi * pi) * tilt * length * std::cos(pi / 6);
  const Series theory = Series::of(release, duration, 400, [&](double time) {
    return amplitude * std::cos(2 * pi * exact * (time - release));
  });
  trial.plot({"The wave, a sixth of the length from a wall",
              "Time (s)",
              "Elevation (m)",
              {{"", wave}, {"Theory, without damping", theory, CurveRole::reference_line}}});
}

void validate_spheric_10(Trial& trial) {
  constexpr std::array<Impact, 3> impacts{{{2.371, 365}, {4.044, 394}, {5.678, 446}}};
  constexpr double depth = 0.093;        // m
  constexpr double duration = 6.4;       // s
  constexpr double response = 0.01;      // s; the pressure is averaged over this
  constexpr double arrival_level = 300;  // Pa; half of the plateau that follows a peak
  const Series whole = trial.data("spheric10_lateral_water_history.csv", "t_s", "p_mean_Pa");

  Scene scene = pool_in({{-0.45, 0, 0}, {0.45, 0.508, 0}}, depth,
                        trial.spacing(depth / 31, depth / 15), duration);
  scene.material() = {.density = 998, .viscosity = 8.94e-4};
  scene.probes.push_back(
      {"sensor", ProbeKind::pressure, glm::dvec3(-0.45, depth, 0), std::string(tank_name)});
  scene = trial.prepare(scene);
  Motion roll{.pivot = glm::dvec3(0)};
  for (const auto& [time, angle] : Series::of(0, duration + 0.1, 1300, roll_at).points) {
    roll.rows.push_back({.time = time, .angles = {0, 0, angle}});
  }
  scene.domain.motion = roll;
  Simulation simulation = trial.start(scene);
  const Series pressure = trial.record(simulation, duration).at("sensor");

  const Series recorded = pressure.smoothed(response);
  Series arrivals;
  for (const Impact& impact : impacts) {
    arrivals.points.push_back({impact.arrival, arrival_level});
    const std::size_t number = arrivals.points.size();
    // The sensor is dry for longer than this before each impact.
    const double arrival = recorded.arrival(arrival_level, impact.arrival - 0.5);
    trial.compare_absolute(fmt::format("Impact {} arrival", number), arrival, impact.arrival, "s",
                           0.1);
    trial.compare(fmt::format("Impact {} impulse", number),
                  pressure.integral(impact.arrival - 0.2, impact.arrival + 0.7), impact.impulse,
                  "Pa s", 0.25);
  }
  trial.plot({"The wall, at the still water level",
              "Time (s)",
              "Pressure (Pa)",
              {{"", recorded},
               {"Experiment", whole.part(0, duration), CurveRole::reference_line},
               {"Experiment, arrivals", arrivals, CurveRole::reference_points}}});
}

}  // namespace slosh
