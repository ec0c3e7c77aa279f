#pragma once

#include <future>
#include <memory>
#include <optional>
#include <vector>

#include "output/csv.hpp"
#include "output/formats.hpp"
#include "output/mesh_files.hpp"
#include "output/photographer.hpp"
#include "output/result_folder.hpp"
#include "output/video_writer.hpp"

namespace slosh {

/// Writes the files of each frame, each on a thread of its own while the simulation goes on.
class Exporter {
 public:
  /// What the files of one frame are made from.
  struct Snapshot {
    std::vector<Particle> particles;
    HostMesh mesh;
    Image picture;
  };

  /// Touches no file. Throws std::runtime_error if ffmpeg or OpenGL is needed and does not work.
  Exporter(Simulation& simulation, const ResultFolder& folder, Exports exports, double fps,
           const Notify& notify);

  /// Touches no file either.
  Snapshot capture();

  /// Starts on a frame's files, once the last frame's are written. Throws if those failed.
  void write(std::uint64_t frame, Snapshot snapshot);

  /// Waits for every file, the video included. Throws if one failed.
  void finish();

  /// For a run that stops early: the particles as they are now, if they are exported.
  void write_last_state();

 private:
  void wait();

  Simulation& simulation_;
  const ResultFolder& folder_;
  Exports exports_;
  ParticleColumns columns_;
  double video_fps_;
  std::optional<Photographer> photographer_;
  std::unique_ptr<VideoWriter> video_;
  Snapshot writing_;
  std::vector<std::future<void>> writers_;  // last, so that they end before what they use
};

}  // namespace slosh
