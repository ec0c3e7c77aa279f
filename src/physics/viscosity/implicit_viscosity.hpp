#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "physics/fields.hpp"
#include "physics/viscosity/solid_passes.hpp"
#include "scene/scene.hpp"

namespace slosh {

class World;

/// Solves for the velocities of the particles and the free solids after a step of friction.
class ImplicitViscosity {
 public:
  explicit ImplicitViscosity(World& world);

  /// `warm` says that the last step was solved here too. Gives the number of iterations.
  int solve(Out<Record> media, std::span<const Emitter> emitters, bool warm);

 private:
  ViscousSystem make_system(Out<Record> media, float warm_dt);
  SolidSystem make_system(const ViscousSystem& fluid);
  void hold_nozzles(Out<Record> media, std::span<const Emitter> emitters);
  void open(const SolidSystem& system);
  template <bool First>
  void iterate(const SolidSystem& system);

  World& world_;
  Executor& executor_;
  Field<Record> accelerations_;
  Field<Record> spins_;
  Buffer<float> weights_;
  Buffer<Record> vectors_;
  Buffer<Conjugation> progress_;
  Buffer<SolidUnknowns> solid_unknowns_;
  Buffer<SolidSums> solid_sums_;
  std::uint32_t rounds_ = 0;  // of the last solve, after the first
};

}  // namespace slosh
