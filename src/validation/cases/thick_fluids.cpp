#include <fmt/core.h>

#include <cmath>
#include <glm/geometric.hpp>

#include "validation/cases.hpp"
#include "validation/cases/channels.hpp"

namespace slosh {
namespace {

using channel::diffusion_time;
using channel::gap;

/// Short enough to follow the start of the flow, and 4 to 40 times what an explicit step could be.
constexpr double channel_step = diffusion_time / 200;

/// Per particle's mass, about the centre of mass.
glm::dvec3 angular_momentum(Simulation& simulation) {
  const glm::dvec3 centre = simulation.diagnostics().centre_of_mass;
  glm::dvec3 sum{0};
  for (const Particle& particle : simulation.particles()) {
    sum += glm::cross(particle.position - centre, glm::dvec3(particle.velocity));
  }
  return sum;
}

/// The mean over the last third of the run, since the speed wavers within the tolerance of the
/// solve.
Series steady_profile(Trial& trial, Simulation& simulation) {
  constexpr int samples = 10;
  Series mean;
  for (int sample = 1; sample <= samples; ++sample) {
    trial.advance(simulation, simulation.scene().duration * (2 * samples + sample) / (3 * samples));
    const Series now = channel::profile_of(simulation);
    mean = sample == 1 ? now : mean.map([&](double y, double speed) {
      return speed + (now.at(y) - speed) / sample;
    });
  }
  return mean;
}

/// Herschel and Bulkley's fluid is at rest where the stress, which rises from the middle of the
/// gap, is below the yield stress. `plug` is that share of the gap.
void check_steady_flow(Trial& trial, const std::string& name, double flow_index, double plug) {
  Scene scene = channel::at_rest(trial, ViscositySolver::automatic);
  // Even in a coarse run: the sheared part on either side of the plug needs seven layers.
  scene.spacing = gap / 20;
  scene.solver.time_step = channel_step;
  Material& material = scene.material();
  const double power = 1 + 1 / flow_index;
  const double wall_rate = power * channel::peak / ((1 - plug) * gap / 2);
  const double wall_stress = material.viscosity * std::pow(wall_rate, flow_index) / (1 - plug);
  material.flow_index = flow_index;
  material.yield_stress = plug * wall_stress;
  scene.gravity.x = wall_stress / (material.density * gap / 2);
  scene.duration = 2.5 * diffusion_time;
  const auto exact = [&](double height) {
    return 1 - std::pow(std::max(std::abs(2 * height - 1) - plug, 0.0) / (1 - plug), power);
  };

  Plot plot{name,
            "Height / gap",
            "Speed / exact peak",
            {{"Exact", Series::of(0, 1, 100, exact), CurveRole::reference_line}}};
  scene = trial.prepare(scene);
  for (int resolution = 0; resolution < 2; ++resolution, scene.spacing /= 2) {
    const std::string across = fmt::format("{:.0f} across", gap / scene.spacing);
    Simulation simulation = trial.start(scene);
    const Series profile = steady_profile(trial, simulation);
    const Series errors = profile.map([&](double y, double speed) { return speed - exact(y); });
    trial.check(fmt::format("{}, {}, worst / peak", name, across), errors.extreme(), 0.05);
    plot.curves.push_back({across, profile});
  }
  trial.plot(plot);
}

}  // namespace

void validate_implicit_poiseuille(Trial& trial) {
  Scene scene = channel::at_rest(trial, ViscositySolver::implicit_step);
  scene.solver.time_step = channel_step;
  channel::follow_poiseuille_flow(trial, scene);
}

void validate_spinning_ball(Trial& trial) {
  constexpr double radius = 0.02;  // m
  constexpr int turns = 2;         // one a second
  constexpr int samples = 20;
  Scene scene{.spacing = trial.spacing(radius / 6, radius / 4),
              .gravity = {0, 0, 0},
              .duration = turns,
              .domain = {.bounds = {glm::dvec3(-2 * radius), glm::dvec3(2 * radius)}},
              .fluids = {{.shape = Sphere{.radius = radius}, .spin = {120, 240, 240}}}};
  scene.material() = {.density = 1400, .viscosity = 100};
  scene = trial.prepare(scene);
  Plot plot{
      "Angular momentum",
      "Turns",
      "Share of the first",
      {{"Exact", Series::of(0, turns, 1, [](double) { return 1.0; }), CurveRole::reference_line}}};
  for (int resolution = 0; resolution < 2; ++resolution, scene.spacing /= 2) {
    const std::string across = fmt::format("{:.0f} across", 2 * radius / scene.spacing);
    Simulation simulation = trial.start(scene);
    const glm::dvec3 first = angular_momentum(simulation);
    Series kept;
    Series errors;
    for (int sample = 0; sample <= samples; ++sample) {
      const double time = scene.duration * sample / samples;
      trial.advance(simulation, time);
      const glm::dvec3 now = angular_momentum(simulation);
      kept.points.push_back({time, glm::dot(now, first) / glm::dot(first, first)});
      errors.points.push_back({time, glm::distance(now, first) / glm::length(first)});
    }
    trial.check(fmt::format("Angular momentum, {}, worst change", across), errors.extreme(), 0.02);
    plot.curves.push_back({across, kept});
  }
  trial.plot(plot);
}

void validate_non_newtonian(Trial& trial) {
  check_steady_flow(trial, "Power law, index 0.5", 0.5, 0);
  check_steady_flow(trial, "Bingham, 30% plug", 1, 0.3);
}

}  // namespace slosh
