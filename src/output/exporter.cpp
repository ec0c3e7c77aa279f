#include "output/exporter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace slosh {
namespace {

// Few players cope with rates outside these.
constexpr double lowest_video_fps = 0.1;
constexpr double highest_video_fps = 120;

}  // namespace

Exporter::Exporter(Simulation& simulation, const ResultFolder& folder, Exports exports, double fps,
                   const Notify& notify)
    : simulation_(simulation),
      folder_(folder),
      exports_(exports),
      columns_(ParticleColumns::of(simulation)),
      video_fps_(std::clamp(fps, lowest_video_fps, highest_video_fps)) {
  if (exports.mp4) check_video_encoder(video_fps_);
  if (exports.picture()) photographer_.emplace(simulation.scene(), notify);
  if (exports.mp4 && video_fps_ != fps) {
    notify(fmt::format("The video plays {:g} frames a second, {}.", video_fps_,
                       video_fps_ < fps ? "in slow motion" : "as a time lapse"));
  }
}

Exporter::Snapshot Exporter::capture() {
  const Scene& scene = simulation_.scene();
  Snapshot snapshot;
  if (exports_.csv) snapshot.particles = simulation_.particles();

  // The picture's frame brings the mesh along, unless clipping would cut it.
  FrameRequest request = photographer_ ? photographer_->request() : FrameRequest{};
  const bool shared = photographer_ && exports_.mesh() &&
                      request.region.value_or(scene.domain.bounds) == scene.domain.bounds;
  if (shared) {
    request.mesh = true;
    request.surface = scene.surface;
  } else if (exports_.mesh()) {
    snapshot.mesh = HostMesh::of(*simulation_.capture({.mesh = true, .surface = scene.surface}));
  }
  if (photographer_) {
    const std::shared_ptr<const Frame> frame = simulation_.capture(request);
    snapshot.picture = photographer_->take(*frame, 1 / video_fps_);
    if (shared) snapshot.mesh = HostMesh::of(*frame);
  }
  return snapshot;
}

void Exporter::write(std::uint64_t frame, Snapshot snapshot) {
  wait();
  writing_ = std::move(snapshot);
  if (exports_.mp4 && !video_) {
    video_ = std::make_unique<VideoWriter>(folder_.video(), writing_.picture.size, video_fps_);
  }

  const auto start = [this](bool wanted, auto writer) {
    if (wanted) writers_.push_back(std::async(std::launch::async, std::move(writer)));
  };
  const Scene& scene = simulation_.scene();
  start(exports_.csv, [this, frame] {
    write_particles_csv(folder_.particles(frame), writing_.particles, columns_);
  });
  start(exports_.ply, [this, frame] { write_ply(folder_.ply(frame), writing_.mesh); });
  start(exports_.obj, [this, frame, spacing = scene.spacing] {
    write_obj(folder_.obj(frame), writing_.mesh, spacing);
  });
  start(exports_.png, [this, frame] {
    write_whole_file(folder_.image(frame),
                     [this](OutputFile& file) { file.append(encode_png(writing_.picture)); });
  });
  start(exports_.mp4, [this] { video_->add(writing_.picture); });
}

void Exporter::finish() {
  wait();
  if (video_) video_->finish();
}

void Exporter::write_last_state() {
  if (exports_.csv) write_particles_csv(folder_.last_state(), simulation_.particles(), columns_);
}

void Exporter::wait() {
  for (std::future<void>& writer : std::exchange(writers_, {})) writer.get();
}

}  // namespace slosh
