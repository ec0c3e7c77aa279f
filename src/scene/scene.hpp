#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "scene/kernel_catalogue.hpp"
#include "scene/material.hpp"
#include "scene/view_settings.hpp"

// A scene as plain data, in SI units. In a 2-D scene every z is 0.

namespace slosh {

struct Box {
  glm::dvec3 min{0};
  glm::dvec3 max{0};
  bool operator==(const Box&) const = default;
};

struct Sphere {
  glm::dvec3 center{0};
  double radius = 0;
  bool operator==(const Sphere&) const = default;
};

struct Cylinder {
  glm::dvec3 from{0};
  glm::dvec3 to{0};
  double radius = 0;
  bool operator==(const Cylinder&) const = default;
};

/// What `complete_scene` derives from a scene's keys and files. Copies of the scene share it, and
/// it does not count when they are compared.
template <class T>
struct Derived : std::shared_ptr<const T> {
  using std::shared_ptr<const T>::operator=;
  bool operator==(const Derived& /*other*/) const { return true; }
};

class MeshGeometry;
class Cavity;

enum class LengthUnit { m, cm, mm, in };
enum class UpAxis { y, z };

struct Mesh {
  std::string file;
  LengthUnit units = LengthUnit::m;
  UpAxis up = UpAxis::y;
  std::optional<double> scale;
  std::optional<double> size;  // m; of the longest side
  glm::dvec3 position{0};
  glm::dvec3 rotation{0};  // degrees
  Derived<MeshGeometry> geometry;
  bool operator==(const Mesh&) const = default;
};

/// The inside of a container, up to a level.
struct Fill {
  std::string inside;
  double level = 0;  // m; the y of the surface
  Derived<Cavity> cavity;
  bool operator==(const Fill&) const = default;
};

using Shape = std::variant<Box, Sphere, Cylinder, Mesh, Fill>;

struct MotionRow {
  double time = 0;
  glm::dvec3 shift{0};
  glm::dvec3 angles{0};  // degrees
  bool operator==(const MotionRow&) const = default;
};

/// A steady part, an oscillating part and a table, added together.
struct Motion {
  glm::dvec3 velocity{0};
  glm::dvec3 spin{0};  // degrees/s
  glm::dvec3 amplitude{0};
  glm::dvec3 swing{0};  // degrees
  double period = 1;
  double phase = 0;  // degrees
  double start = 0;
  std::optional<double> stop;
  double ramp = 0;  // s to reach full speed or amplitude
  std::string table;
  std::vector<MotionRow> rows;      // read from `table`
  std::optional<glm::dvec3> pivot;  // the middle of what moves when absent
  bool operator==(const Motion&) const = default;
};

enum class WallType { free_slip, no_slip, open, inflow, outflow };

/// How a face of the domain or a solid meets the fluid. What is absent is as for the whole domain,
/// but a solid without a temperature is insulated.
struct Wall {
  std::optional<WallType> type;
  std::optional<double> roughness;      // from 0, free-slip, to 1, no-slip
  glm::dvec3 sliding{0};                // m/s; of the surface along itself
  std::optional<double> contact_angle;  // degrees, through the liquid
  std::optional<double> temperature;    // K
  bool operator==(const Wall&) const = default;
};

struct Face {
  Wall wall;
  double speed = 0;             // m/s; of an inflow
  std::optional<double> level;  // m; the y of the surface at an inflow or outflow; full when absent
  std::optional<std::string> material;  // of an inflow; the scene's first when absent
  bool operator==(const Face&) const = default;
};

struct Domain {
  Box bounds;
  WallType walls = WallType::free_slip;
  std::optional<double> roughness;
  double contact_angle = 90;          // degrees
  std::optional<double> temperature;  // K; of the faces, which are insulated when it is absent
  std::array<bool, 3> periodic{};
  Face left, right, bottom, top, back, front;
  std::optional<Motion> motion;  // solids, emitters, drains and impulses ride along
  bool given = true;             // if not, it is an open box around the containers

  /// `side` is 0 for the low end of the axis, and 1 for the high end.
  const Face& face(int axis, int side) const;
  WallType type_of(const Wall& wall) const { return wall.type.value_or(walls); }
  /// From 0 to 1. A wall with a sliding velocity is no-slip unless it says otherwise.
  double roughness_of(const Wall& wall) const;
  double contact_angle_of(const Wall& wall) const {
    return wall.contact_angle.value_or(contact_angle);
  }
  bool operator==(const Domain&) const = default;
};

struct Solid {
  std::string name;
  Shape shape;
  glm::dvec3 rotation{0};  // degrees, about the middle of the shape's bounding box
  bool container = false;
  std::optional<double> density;  // kg/m^3; with one it moves freely
  glm::dvec3 velocity{0};         // of a free solid at the start
  glm::dvec3 spin{0};             // degrees/s; likewise
  std::optional<Motion> motion;
  Wall wall;
  double friction = 0.5;             // against other solids and the tank
  std::optional<glm::dvec3> colour;  // sRGB, each 0 to 1
  std::optional<double> opacity;     // glass for a container and 1 for the others when absent
  bool operator==(const Solid&) const = default;
};

struct Emitter {
  std::string name;
  std::string material = "water";
  glm::dvec3 at{0};
  glm::dvec3 direction{0, -1, 0};
  double radius = 0;
  double speed = 0;  // m/s
  double start = 0;
  std::optional<double> stop;
  std::optional<double> temperature;  // K; the scene's when absent
  double dye = 0;                     // from 0 to 1
  bool operator==(const Emitter&) const = default;
};

struct Drain {
  std::string name;
  Shape shape;
  double start = 0;
  std::optional<double> stop;
  bool operator==(const Drain&) const = default;
};

/// A sudden change in the velocity of the fluid in a shape.
struct Impulse {
  Shape shape;
  double time = 0;
  glm::dvec3 velocity{0};
  double outward = 0;  // m/s; away from the shape's middle
  bool operator==(const Impulse&) const = default;
};

enum class ProbeKind { pressure, velocity, level, force, torque, position, temperature };

/// Names the tank wherever a solid can be named.
inline constexpr std::string_view tank_name = "domain";

struct Probe {
  std::string name;
  ProbeKind kind = ProbeKind::pressure;
  std::optional<glm::dvec3> at;
  std::string on;                   // the solid that `at` rides; it is fixed when empty
  std::string solid;                // whose force, torque or position is measured
  std::optional<glm::dvec3> about;  // rides the solid; its centre when absent
  bool operator==(const Probe&) const = default;
};

enum class SolverMethod { wcsph, pcisph, iisph, dfsph };
enum class EquationOfState { tait, ideal_gas };
enum class DensityMethod { summation, continuity };
enum class NeighbourSearch { grid, all_pairs };
enum class WallModel { distance_field, particles, mirror, repulsion, reflection };
enum class TensionModel { colour_field, cohesion, akinci };
enum class ViscositySolver { automatic, explicit_step, implicit_step };
enum class DensityFilter { none, shepard, least_squares };

struct SolverSettings {
  SolverMethod method = SolverMethod::dfsph;
  KernelType kernel = KernelType::cubic;
  std::optional<double> support;          // spacings
  std::optional<double> max_compression;  // mean of max(0, density / rest density - 1)
  std::optional<double> time_step;        // s; adaptive when absent
  std::optional<int> iterations;          // of each pressure solve; until converged when absent
  double damping = 0.01;                  // least kinematic viscosity / (spacing x flow speed)
  EquationOfState equation_of_state = EquationOfState::tait;  // WCSPH only
  DensityMethod density = DensityMethod::summation;           // WCSPH only
  NeighbourSearch search = NeighbourSearch::grid;
  WallModel wall_model = WallModel::distance_field;
  double restitution = 0;  // of the reflecting wall model
  /// When absent, it is the default model, and only where the spacing resolves the tension.
  std::optional<TensionModel> tension_model;
  ViscositySolver viscosity_solver = ViscositySolver::automatic;
  double artificial_viscosity = 0;  // Monaghan's alpha
  double xsph = 0;                  // Monaghan's epsilon
  DensityFilter density_filter = DensityFilter::none;
  bool gradient_correction = false;
  double artificial_pressure = 0;  // Monaghan's epsilon, against the tensile instability

  double support_or_default() const { return support.value_or(describe(kernel).default_support); }
  double max_compression_or_default() const {
    return max_compression.value_or(method == SolverMethod::wcsph ? 0.005 : 0.001);
  }
  bool operator==(const SolverSettings&) const = default;
};

struct Fluid {
  std::string material = "water";
  Shape shape;
  glm::dvec3 velocity{0};
  glm::dvec3 spin{0};                 // degrees/s about the shape's centre; only z in 2-D
  std::optional<double> temperature;  // K; the scene's when absent
  double dye = 0;                     // from 0 to 1
  bool operator==(const Fluid&) const = default;
};

struct CameraPose {
  glm::dvec3 position{0};
  glm::dvec3 target{0};
  bool operator==(const CameraPose&) const = default;
};

struct Scene {
  std::string name;
  int dimensions = 3;
  double spacing = 0;  // m
  glm::dvec3 gravity{0, -9.81, 0};
  double duration = 4;                    // s
  double temperature = room_temperature;  // K; of fluid that is given none
  double dye_diffusivity = 1e-9;          // m^2/s
  Domain domain;
  SolverSettings solver;
  std::map<std::string, Material> materials = built_in_materials();
  std::vector<Fluid> fluids;
  std::vector<Solid> solids;
  std::vector<Emitter> emitters;
  std::vector<Drain> drains;
  std::vector<Impulse> impulses;
  std::vector<Probe> probes;
  std::optional<CameraPose> camera;
  SurfaceSettings surface;
  ViewSettings view;

  /// Those of the fluids, emitters and inflows, in that order, each once. There is at least one.
  std::vector<std::string> material_names() const;
  /// The highest density among them, in kg/m^3.
  double top_density() const;
  /// The first of them.
  std::string material_name() const;
  const Material& material() const { return materials.at(material_name()); }
  Material& material() { return materials.at(material_name()); }
  /// The index in `solids`.
  std::optional<std::size_t> find_solid(std::string_view solid_name) const;
  bool operator==(const Scene&) const = default;
};

}  // namespace slosh
