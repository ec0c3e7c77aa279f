#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "physics/substances.hpp"

namespace slosh {

class ImplicitViscosity;
struct Rheology;

/// The fluid's friction, with itself and with the walls. `least` is the numerical floor, kinematic.
class Viscosity {
 public:
  explicit Viscosity(World& world);
  Viscosity(const Viscosity&) = delete;
  Viscosity& operator=(const Viscosity&) = delete;
  ~Viscosity();

  void configure(const Scene& scene);
  /// `wanted`, or less if the viscosity calls for it.
  double largest_step(double wanted, double least) const;
  /// Plans a step, and gives the uniform kinematic viscosity that the force pass is to apply.
  double plan(double dt, double least);
  /// The artificial viscosity and XSPH.
  void smooth();
  /// After the other forces, for all that the force pass has not done.
  void apply(In<Record> old_velocities);
  /// Of the last step's implicit solve; 0 if there was none.
  int iterations() const { return iterations_; }

  /// Whether the planned step's friction is solved for, that of the walls included.
  bool is_implicit() const { return method_ == Method::implicit; }
  /// Each particle's Medium, if the planned step's friction is explicit and not uniform.
  In<Record> explicit_media() const { return method_ == Method::varying ? media() : Out<Record>(); }

 private:
  enum class Method { uniform, varying, implicit };

  double largest_diffusion() const;
  double nominal_viscosity() const;
  bool varies() const;
  Out<Record> media() const;
  void measure_shear();
  void evaluate(double dt, double least);

  World& world_;
  SolverSettings settings_;
  std::vector<Emitter> emitters_;
  Method method_ = Method::uniform;
  bool solved_last_ = false;
  bool shear_matters_ = false;
  int iterations_ = 0;
  Buffer<Rheology> materials_;
  Buffer<Record> media_;
  Buffer<Record> scratch_;
  Buffer<std::uint32_t> thickest_;
  std::unique_ptr<ImplicitViscosity> implicit_;
};

}  // namespace slosh
