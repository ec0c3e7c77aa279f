#include "validation/cases/channels.hpp"

#include <fmt/core.h>

#include <array>
#include <map>
#include <numbers>

#include "validation/cases.hpp"
#include "validation/cases/scenes.hpp"

namespace slosh {
namespace channel {
namespace {

using std::numbers::pi;

constexpr int modes = 40;

/// The speed over the peak, by the height over the gap and the time over gap^2 / viscosity.
using Solution = double (*)(double height, double time);

/// What is left of the `n`th sine across the gap.
double mode(int n, double height, double time) {
  return std::sin(n * pi * height) * std::exp(-n * n * pi * pi * time);
}

double poiseuille_flow(double height, double time) {
  double speed = 4 * height * (1 - height);
  for (int n = 1; n < modes; n += 2) speed -= 32 / std::pow(n * pi, 3) * mode(n, height, time);
  return speed;
}

double couette_flow(double height, double time) {
  double speed = height;
  for (int n = 1; n < modes; ++n) speed -= 2 / (n * pi) * mode(n, 1 - height, time);
  return speed;
}

/// Steady flow alone would not show whether Couette's viscosity is right.
void follow_flow(Trial& trial, const Scene& channel_scene, Solution solution) {
  struct Moment {
    const char* name;
    double time;
    Plot plot;
  };
  std::array<Moment, 2> moments{{{"Starting", 0.05}, {"Steady", 1}}};
  for (Moment& moment : moments) {
    const Series exact = Series::of(0, 1, 100, [&](double y) { return solution(y, moment.time); });
    moment.plot = {fmt::format("{}: viscosity × time / gap² = {:g}", moment.name, moment.time),
                   "Height / gap",
                   "Speed / steady peak",
                   {{"Exact", exact, CurveRole::reference_line}}};
  }
  Scene scene = trial.prepare(channel_scene);
  for (int resolution = 0; resolution < 2; ++resolution, scene.spacing /= 2) {
    const std::string across = fmt::format("{:.0f} across", gap / scene.spacing);
    Simulation simulation = trial.start(scene);
    for (Moment& moment : moments) {
      trial.advance(simulation, moment.time * diffusion_time);
      const Series profile = profile_of(simulation);
      const Series errors =
          profile.map([&](double y, double speed) { return speed - solution(y, moment.time); });
      trial.check(fmt::format("{}, {}, worst / peak", moment.name, across), errors.extreme(), 0.03);
      moment.plot.curves.push_back({across, profile});
    }
  }
  for (const Moment& moment : moments) trial.plot(moment.plot);
}

}  // namespace

Scene at_rest(const Trial& trial, ViscositySolver solver) {
  Scene scene =
      pool_in({{0, 0, 0}, {gap, gap, 0}}, gap, trial.spacing(gap / 20, gap / 12), diffusion_time);
  scene.solver.viscosity_solver = solver;
  scene.gravity = {0, 0, 0};
  scene.material() = oil;
  scene.domain.walls = WallType::no_slip;
  scene.domain.periodic = {true, false, false};
  return scene;
}

Series profile_of(Simulation& simulation) {
  std::map<int, glm::dvec3> sums;
  for (const Particle& particle : simulation.particles()) {
    const auto layer = static_cast<int>(particle.position.y / simulation.scene().spacing);
    sums.try_emplace(layer, 0).first->second +=
        glm::dvec3(particle.position.y / gap, particle.velocity.x / peak, 1);
  }
  Series profile;
  for (const auto& [layer, sum] : sums) profile.points.push_back({sum.x / sum.z, sum.y / sum.z});
  return profile;
}

void follow_poiseuille_flow(Trial& trial, Scene scene) {
  scene.gravity.x = 8 * peak / diffusion_time;
  follow_flow(trial, scene, poiseuille_flow);
}

}  // namespace channel

void validate_poiseuille(Trial& trial) {
  channel::follow_poiseuille_flow(trial, channel::at_rest(trial, ViscositySolver::explicit_step));
}

void validate_couette(Trial& trial) {
  Scene scene = channel::at_rest(trial, ViscositySolver::explicit_step);
  scene.domain.top.wall.sliding.x = channel::peak;
  channel::follow_flow(trial, scene, channel::couette_flow);
}

}  // namespace slosh
