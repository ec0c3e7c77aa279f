#include "output/csv.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "output/row_writer.hpp"

namespace slosh {

std::string csv_field(std::string_view text) {
  std::string field = text.find_first_of(formula_starts) == 0 ? "'" : "";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

ParticleColumns ParticleColumns::of(const Simulation& simulation) {
  return {simulation.materials(), simulation.statistics().has_heat,
          simulation.statistics().has_dye};
}

void write_particles_csv(const std::filesystem::path& path, std::span<const Particle> particles,
                         const ParticleColumns& columns) {
  std::vector<std::string> materials = columns.materials;
  for (std::string& name : materials) name = csv_field(name);
  write_whole_file(path, [&](OutputFile& file) {
    file.append(fmt::format("id,x,y,z,vx,vy,vz,density,pressure,material{}{}\n",
                            columns.heat ? ",temperature,frozen" : "", columns.dye ? ",dye" : ""));
    write_rows(file, particles, [&](fmt::memory_buffer& rows, const Particle& p) {
      const fmt::appender row(rows);
      fmt::format_to(row, FMT_COMPILE("{},{},{},{},{},{},{},{},{},{}"), p.id, p.position.x,
                     p.position.y, p.position.z, p.velocity.x, p.velocity.y, p.velocity.z,
                     p.density, p.pressure, materials.at(p.material));
      if (columns.heat) fmt::format_to(row, FMT_COMPILE(",{},{}"), p.temperature, p.frozen);
      if (columns.dye) fmt::format_to(row, FMT_COMPILE(",{}"), p.dye);
      rows.push_back('\n');
    });
  });
}

DiagnosticsLog::DiagnosticsLog(const std::filesystem::path& path) : file_(path) {
  file_.append(
      "time,particles,kinetic_energy,potential_energy,internal_energy,"
      "momentum_x,momentum_y,momentum_z,max_speed,compression\n");
}

void DiagnosticsLog::add_row(const Statistics& statistics, const Diagnostics& diagnostics) {
  const glm::dvec3& momentum = diagnostics.momentum;
  file_.append(fmt::format("{},{},{},{},{},{},{},{},{},{}\n", statistics.time, statistics.particles,
                           diagnostics.kinetic_energy, diagnostics.potential_energy,
                           diagnostics.internal_energy, momentum.x, momentum.y, momentum.z,
                           statistics.max_speed, statistics.compression));
}

}  // namespace slosh
