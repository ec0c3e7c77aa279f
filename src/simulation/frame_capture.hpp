#pragma once

#include <memory>
#include <optional>

#include "physics/surface/field_builder.hpp"
#include "physics/surface/marching_cubes.hpp"
#include "simulation/executor_frame.hpp"
#include "simulation/frame_tints.hpp"

namespace slosh {

/// Makes frames of a world, on its executor.
class FrameCapture {
 public:
  FrameCapture(std::shared_ptr<Executor> executor, const World& world);

  /// `info` has what is known without looking at the particles, and the request. `pressures` are in
  /// pascals. Throws InputError if the surface is too large.
  std::shared_ptr<const Frame> capture(const FrameInfo& info, float rest_density,
                                       In<float> densities, In<float> pressures);

 private:
  struct Mesher {
    explicit Mesher(Executor& executor) : fields(executor), marching_cubes(executor) {}
    FieldBuilder fields;
    MarchingCubes marching_cubes;
  };

  void add_vorticities(ExecutorFrame& frame);
  Extent bound_fluid();
  void add_surface(ExecutorFrame& frame, const Extent& fluid);
  void release_surface(ExecutorFrame& frame);
  void add_volume(ExecutorFrame& frame, const SparseField& field);
  void add_slice(ExecutorFrame& frame, const Extent& fluid);

  std::shared_ptr<Executor> executor_;
  const World& world_;
  std::shared_ptr<FramePool> frames_;
  std::optional<Mesher> mesher_;  // made when first needed
  FrameTints tints_;
  Buffer<float> sum_;
  Buffer<Extent> bounds_;
};

}  // namespace slosh
