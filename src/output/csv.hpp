#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "output/output_file.hpp"
#include "simulation/simulation.hpp"

// Every number has the fewest digits that read back as exactly the same value, in any locale.

namespace slosh {

inline constexpr std::string_view formula_starts = "=+-@\t\r";

/// A user's text as one field that a spreadsheet will not take for a formula.
std::string csv_field(std::string_view text);

/// What a run's particle files hold. It is settled at the start, so that all have the same columns.
struct ParticleColumns {
  std::vector<std::string> materials;  // by `Particle::material`
  bool heat = false;
  bool dye = false;

  static ParticleColumns of(const Simulation& simulation);
};

void write_particles_csv(const std::filesystem::path& path, std::span<const Particle> particles,
                         const ParticleColumns& columns);

/// diagnostics.csv. Each row reaches the file at once, so it can be watched during a run.
class DiagnosticsLog {
 public:
  explicit DiagnosticsLog(const std::filesystem::path& path);

  void add_row(const Statistics& statistics, const Diagnostics& diagnostics);
  void close() { file_.close(); }

 private:
  OutputFile file_;
};

}  // namespace slosh
