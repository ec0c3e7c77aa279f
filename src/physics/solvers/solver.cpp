#include "physics/solvers/solver.hpp"

#include "physics/solvers/incompressible.hpp"
#include "physics/solvers/wcsph.hpp"

namespace slosh {

std::unique_ptr<Solver> make_solver(World& world, const SolverSettings& settings) {
  if (settings.method == SolverMethod::wcsph) return std::make_unique<Wcsph>(world, settings);
  return std::make_unique<Incompressible>(world, settings);
}

}  // namespace slosh
