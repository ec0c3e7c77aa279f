#include "simulation/calibration.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "scene/parameters.hpp"
#include "scene/seeding.hpp"
#include "simulation/simulation.hpp"

namespace slosh {
namespace {

using std::numbers::pi;

constexpr int first_resolution = 10;    // also the coarsest that still looks like a fluid
constexpr double time_allowed = 0.6;    // s; no measurement starts after this
constexpr double longest_probe = 0.25;  // s of the clock
constexpr double probe_duration = 0.3;  // s simulated

// A dam break's splash takes about this many times the work of its first moments.
constexpr double full_flow_factor = 1.5;

constexpr int least_resolution = 4;

// The fewest spacings across each kind of thing.
constexpr double across_container = 4;
constexpr double across_nozzle = 3;
constexpr double across_other = 2;

constexpr double draining_time = 2;   // s that a jet's fluid is taken to stay, if it can leave
constexpr double least_share = 0.02;  // of the domain that sources fill, since a shut tap may open

constexpr double small_tank = 0.3;       // m; along its longest side
constexpr double least_watching = 4;     // s; of a scene in slow motion
constexpr double dam_break_speed = 4.4;  // m/s; of a fall by one metre

/// From the shortest. A 2-D box has its longer side twice.
std::array<double, 3> sides_of(const Box& box, int dimensions) {
  const glm::dvec3 size = box.max - box.min;
  std::array sides{size.x, size.y, dimensions == 3 ? size.z : std::max(size.x, size.y)};
  std::ranges::sort(sides);
  return sides;
}

double tank_size(const Scene& scene) { return sides_of(scene.domain.bounds, scene.dimensions)[2]; }

/// The speed that sizes its steps, as a share of the dam break's.
double pace_of(const Scene& scene) {
  const double size = tank_size(scene);
  if (size >= small_tank) return 1;
  double speed = dam_break_speed * std::sqrt(size);
  for (const Fluid& fluid : scene.fluids) speed = std::max(speed, glm::length(fluid.velocity));
  for (const Emitter& emitter : scene.emitters) speed = std::max(speed, emitter.speed);
  for (const std::string& name : scene.material_names()) {
    // That of the shortest capillary waves.
    const double tension = scene.materials.at(name).surface_tension;
    speed = std::max(speed, std::sqrt(2 * pi * tension / (scene.top_density() * scene.spacing)));
  }
  return speed / dam_break_speed;
}

double shortest_side(const Scene& scene) {
  const Box box = scene.fluids.empty() ? scene.domain.bounds
                                       : bounding_box(scene.fluids.front().shape, scene.dimensions);
  return sides_of(box, scene.dimensions)[0];
}

/// The parts of the domain below the surface of each inflow.
std::vector<Box> flooded_by_inflows(const Domain& domain) {
  std::vector<Box> boxes;
  for (int index = 0; index < 6; ++index) {
    const Face& face = domain.face(index / 2, index % 2);
    if (face.wall.type != WallType::inflow) continue;
    Box& box = boxes.emplace_back(domain.bounds);
    box.max.y = std::min(box.max.y, face.level.value_or(box.max.y));
  }
  return boxes;
}

double widest_spacing(const Scene& scene) {
  const int dimensions = scene.dimensions;
  double widest = shortest_side(scene) / least_resolution;
  const auto resolve = [&](double length, double across) {
    widest = std::min(widest, length / across);
  };
  const auto resolve_box = [&](const Box& box) {
    resolve(sides_of(box, dimensions)[0], across_other);
  };
  for (const Fluid& fluid : scene.fluids) resolve_box(bounding_box(fluid.shape, scene.dimensions));
  for (const Drain& drain : scene.drains) resolve_box(bounding_box(drain.shape, scene.dimensions));
  for (const Box& box : flooded_by_inflows(scene.domain)) resolve_box(box);
  for (const Emitter& emitter : scene.emitters) resolve(2 * emitter.radius, across_nozzle);
  for (const Solid& solid : scene.solids) {
    // A plate that is held may be as thin as it likes.
    const std::array<double, 3> sides =
        sides_of(bounding_box(solid.shape, scene.dimensions), dimensions);
    const bool bulky = (solid.density || solid.container) && sides[0] > scene.spacing;
    resolve(sides.at(bulky ? 0 : 1), solid.container ? across_container : across_other);
  }
  for (int axis = 0; axis < dimensions; ++axis) {
    if (!scene.domain.periodic.at(axis)) continue;
    resolve(scene.domain.bounds.max[axis] - scene.domain.bounds.min[axis],
            2 * scene.solver.support_or_default());
  }
  return widest;
}

double poured_volume(const Scene& scene) {
  const bool drains = !scene.drains.empty() || scene.domain.walls == WallType::open;
  double poured = 0;
  for (const Emitter& emitter : scene.emitters) {
    const double open = emitter.stop.value_or(scene.duration) - emitter.start;
    const double area = emitter.radius * (scene.dimensions == 3 ? pi * emitter.radius : 2);
    poured += area * emitter.speed * std::clamp(open, 0.0, drains ? draining_time : scene.duration);
  }
  return poured;
}

}  // namespace

int resolution_of(const Scene& scene) {
  return static_cast<int>(std::lround(shortest_side(scene) / scene.spacing));
}

Scene at_resolution(Scene scene, int resolution) {
  scene.spacing = shortest_side(scene) / resolution;
  return scene;
}

int lowest_resolution(const Scene& scene) {
  constexpr double rounding = 1e-6;
  constexpr double most = 1e6;  // a speck of a solid must not overflow it
  return static_cast<int>(
      std::ceil(std::min(shortest_side(scene) / widest_spacing(scene), most) - rounding));
}

double usual_particle_count(const Scene& scene) {
  const double each = std::pow(scene.spacing, scene.dimensions);
  const double seeded = estimate_particle_count(scene);
  const double room = volume(scene.domain.bounds, scene.dimensions) / each;
  double count = seeded + poured_volume(scene) / each;
  for (const Box& box : flooded_by_inflows(scene.domain)) {
    count = std::max(count, volume(box, scene.dimensions) / each);
  }
  return std::max(seeded, std::clamp(count, seeded > 0 ? 0 : least_share * room, room));
}

Scene with_particles(const Scene& scene, double count) {
  const auto count_of = scene.fluids.empty() ? usual_particle_count : estimate_particle_count;
  double filled = 0;
  for (const Fluid& fluid : scene.fluids) filled += volume(fluid.shape, scene.dimensions);
  if (scene.fluids.empty()) filled = count_of(scene) * std::pow(scene.spacing, scene.dimensions);
  Scene exact = scene;
  exact.spacing = std::pow(filled / count, 1.0 / scene.dimensions);
  const Scene whole = at_resolution(scene, std::max(resolution_of(exact), 1));
  const auto miss = [&](const Scene& tried) { return std::abs(count_of(tried) / count - 1); };
  return miss(whole) <= std::max(0.1, miss(exact)) ? whole : exact;
}

bool sets_spacing(const std::vector<std::string>& overrides) {
  return std::ranges::any_of(overrides, [](std::string assignment) {
    std::erase(assignment, ' ');
    return assignment.substr(0, assignment.find('=')) == parameters::spacing.key;
  });
}

double usual_playback(const Scene& scene) {
  // A large scene with a short duration is more likely a trial than a quick event.
  const double brief = tank_size(scene) < small_tank ? 2 : 0.5;
  if (scene.duration <= 0 || scene.duration >= brief) return 1;
  const double needed = least_watching / scene.duration * (1 - 1e-9);
  const double decade = std::pow(10.0, std::floor(std::log10(needed)));
  return 1 / (decade * (needed <= 2 * decade ? 2 : needed <= 5 * decade ? 5 : 10));
}

double workload_of(const Scene& scene) {
  const double neighbour_share = scene.dimensions == 2 ? 0.33 : 1;
  return neighbour_share * usual_particle_count(scene) * pace_of(scene) * usual_playback(scene) /
         scene.spacing;
}

Scene fit_to_budget(const Scene& scene, const Budget& budget) {
  // The scene's author knows best how coarse it may be.
  const int own = resolution_of(scene);
  const bool delicate = tank_size(scene) < small_tank || scene.material_names().size() > 1;
  const int lowest =
      delicate ? own : std::min(lowest_resolution(scene), std::max(own, least_resolution));
  for (int resolution = lowest;; ++resolution) {
    const Scene finer = at_resolution(scene, resolution + 1);
    if (workload_of(finer) > budget.workload || usual_particle_count(finer) > budget.particles) {
      return delicate && resolution == own ? scene : at_resolution(scene, resolution);
    }
  }
}

Measurement measure_cost(const Scene& scene, const BackendOptions& backend) {
  const auto start = std::chrono::steady_clock::now();
  const auto elapsed = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  Simulation simulation(scene, backend);
  simulation.step();  // the first step also starts threads and allocates

  const double first_time = simulation.statistics().time;
  const double warm = elapsed();
  do {
    simulation.step();
  } while (simulation.statistics().time < probe_duration && elapsed() - warm < longest_probe);
  return {full_flow_factor * (elapsed() - warm) / (simulation.statistics().time - first_time),
          elapsed()};
}

Budget find_budget(const Scene& probe, bool software_renderer,
                   const std::function<Measurement(const Scene&)>& measure) {
  // Capturing the surface takes up to a third of the simulation's thread.
  const double share = software_renderer ? 0.45 : 0.65;
  Scene scene = at_resolution(probe, first_resolution);
  Budget budget{workload_of(scene), software_renderer ? 2e4 : 1e6};

  // Fixed costs dominate a small scene, most of all on a GPU, so each estimate errs low. Measuring
  // again at the estimate closes in on the answer from below.
  const double least_workload = budget.workload;
  double spent = 0;
  for (bool first = true; spent < time_allowed; first = false) {
    const Measurement measured = measure(scene);
    // The first measurement shares the machine with the start of the device and of the window, so
    // it is neither charged in full nor trusted alone.
    spent += first ? std::min(measured.elapsed, longest_probe) : measured.elapsed;
    budget.workload = std::max(workload_of(scene) * share / measured.cost, least_workload);
    const Scene next = fit_to_budget(probe, budget);
    if (!first && resolution_of(next) <= resolution_of(scene) + 1) break;
    scene = next;
  }
  return budget;
}

}  // namespace slosh
