#include <gmock/gmock.h>

#include <stdexcept>

#include "render/fixture.hpp"

namespace slosh {
namespace {

using Interop = RenderTest;

enum class Fault { none, link, copy };

/// Stands in for CUDA's registration of a buffer, which is void once the buffer is reallocated.
class FakeLink : public GraphicsLink {
 public:
  explicit FakeLink(GLuint buffer) : buffer_(buffer), bytes_(buffer_bytes()) {}
  ~FakeLink() override { EXPECT_EQ(buffer_bytes(), bytes_); }

  void write(const void* memory, std::size_t bytes) override {
    EXPECT_EQ(buffer_bytes(), bytes_);
    glBufferSubData(GL_COPY_WRITE_BUFFER, 0, static_cast<GLsizeiptr>(bytes), memory);
  }

 private:
  GLint buffer_bytes() const {
    GLint bytes = 0;
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer_);
    glGetBufferParameteriv(GL_COPY_WRITE_BUFFER, GL_BUFFER_SIZE, &bytes);
    return bytes;
  }

  GLuint buffer_;
  GLint bytes_;
};

class FakeDeviceFrame : public HostFrame {
 public:
  FakeDeviceFrame(const Scene& scene, Fault fault)
      : HostFrame(scene.domain.bounds.min, seeded_vertices(scene)), fault_(fault) {
    info_.on_gpu = true;
  }
  explicit FakeDeviceFrame(const Frame& original) : HostFrame(original) { info_.on_gpu = true; }

  std::unique_ptr<GraphicsLink> link(unsigned gl_buffer) const override {
    ++links;
    if (fault_ == Fault::link) throw std::runtime_error("the display is on another GPU");
    return std::make_unique<FakeLink>(gl_buffer);
  }
  void copy_to(FramePart part, GraphicsLink& link) const override {
    if (fault_ == Fault::copy) throw std::runtime_error("mapping failed");
    HostFrame::copy_to(part, link);
  }
  void copy_to_host(FramePart part, void* host) const override {
    ++host_copies;
    HostFrame::copy_to_host(part, host);
  }

  mutable int links = 0;
  mutable int host_copies = 0;

 private:
  Fault fault_ = Fault::none;
};

Image host_picture(const Scene& scene, const View& view, const Frame& frame) {
  Renderer renderer([](const std::string& notice) { ADD_FAILURE() << notice; });
  renderer.upload(HostFrame(frame));
  return renderer.draw_image(scene, view);
}

TEST_F(Interop, LinksOnceForEachBufferSizeAndAvoidsTheHost) {
  Scene scene = half_full_tank();
  for (const double spacing : {0.1, 0.05, 0.25}) {
    scene.spacing = spacing;
    const FakeDeviceFrame frame(scene, Fault::none);
    for (int i = 0; i < 3; ++i) renderer->upload(frame);
    EXPECT_EQ(frame.links, 1);
    EXPECT_EQ(frame.host_copies, 0);
    EXPECT_EQ(renderer->draw_image(scene, view_of(scene)),
              host_picture(scene, view_of(scene), frame));
  }
  EXPECT_THAT(notices, testing::IsEmpty());
}

TEST_F(Interop, MeshAndVolumeAvoidTheHost) {
  Scene scene = half_full_tank();
  for (const auto& [mode, parts] : {std::pair(ViewMode::mesh, 3), {ViewMode::ray_cast, 2}}) {
    for (const double spacing : {0.1, 0.04}) {
      scene.spacing = spacing;
      View view = view_of(scene);
      view.settings.mode = mode;
      const FakeDeviceFrame frame(*Simulation(scene).capture(frame_request(scene, view)));
      for (int i = 0; i < 2; ++i) renderer->upload(frame);
      EXPECT_EQ(frame.links, parts);
      EXPECT_EQ(frame.host_copies, 0);
      EXPECT_EQ(renderer->draw_image(scene, view), host_picture(scene, view, frame));
    }
  }
  EXPECT_THAT(notices, testing::IsEmpty());
}

class InteropFault : public RenderTest, public testing::WithParamInterface<Fault> {};

TEST_P(InteropFault, GivesTheSamePictureThroughTheHostWithOneNotice) {
  Scene scene = half_full_tank();
  for (const double spacing : {0.1, 0.1, 0.05}) {
    scene.spacing = spacing;
    const FakeDeviceFrame frame(scene, GetParam());
    renderer->upload(frame);
    EXPECT_FALSE(renderer->linked());
    EXPECT_EQ(renderer->draw_image(scene, view_of(scene)),
              host_picture(scene, view_of(scene), frame));
  }
  const char* reason = GetParam() == Fault::link ? "another GPU" : "mapping failed";
  EXPECT_THAT(notices, testing::ElementsAre(testing::HasSubstr(reason)));
}

INSTANTIATE_TEST_SUITE_P(Interop, InteropFault, testing::Values(Fault::link, Fault::copy));

/// Counts the links that a back end's frame is asked for.
class WatchedFrame : public Frame {
 public:
  explicit WatchedFrame(const Frame& frame) : frame_(frame) {}

  const FrameInfo& info() const override { return frame_.info(); }
  void copy_to_host(FramePart part, void* host) const override { frame_.copy_to_host(part, host); }
  void copy_to(FramePart part, GraphicsLink& link) const override { frame_.copy_to(part, link); }
  std::unique_ptr<GraphicsLink> link(unsigned gl_buffer) const override {
    ++links;
    return frame_.link(gl_buffer);
  }

  mutable std::size_t links = 0;

 private:
  const Frame& frame_;
};

/// With the CPU back end, fake links stand in for CUDA's.
class InteropSequence : public RenderTest, public testing::WithParamInterface<Backend> {
 protected:
  /// Every part of a frame shows in one of these.
  static std::vector<View> views_of(const Scene& scene) {
    std::vector<View> views(6, view_of(scene));
    views[0].colours.field = ColourField::vorticity;
    views[1].settings.slice = true;
    views[2].settings.mode = ViewMode::mesh;
    views[3].settings.mode = ViewMode::ray_cast;
    views[4].colours = {ColourField::temperature, 280, 300};
    views[5].colours.field = ColourField::material;
    return views;
  }

  /// Returns how many links it took.
  std::size_t expect_same_as_host(const Scene& scene, const Frame& frame) {
    const FakeDeviceFrame fake(frame);
    const WatchedFrame watched(GetParam() == Backend::cuda ? frame : fake);
    renderer->upload(watched);
    host.upload(HostFrame(frame));
    for (const View& view : views_of(scene)) {
      EXPECT_EQ(renderer->draw_image(scene, view), host.draw_image(scene, view));
    }
    const Image picture = renderer->draw_image(scene, view_of(scene));
    host.upload(HostFrame(frame.info().origin, {}));
    EXPECT_GT(differences(picture, host.draw_image(scene, view_of(scene)), 40).size(), 10000U);
    return watched.links;
  }

  // Host frames have a renderer of their own, since they undo every link.
  Renderer host{[](const std::string& notice) { ADD_FAILURE() << notice; }};
};

TEST_P(InteropSequence, LinksOfEveryPartAreReusedAndRegrownAndMatchTheHost) {
  const bool cuda = GetParam() == Backend::cuda;
  for (const BackendStatus& status : probe_backends()) {
    if (cuda && status.backend == "cuda" && !status.usable) GTEST_SKIP() << status.detail;
  }
  Scene scene = half_full_tank();
  scene.fluids[0].velocity = {1, 0, 0};
  scene.fluids[0].dye = 0.5;
  FrameRequest request = frame_request(scene, views_of(scene)[1]);
  request.vorticities = request.mesh = request.volume = true;
  request.temperatures = request.tints = request.tint_volume = true;

  std::vector<std::size_t> links;
  for (const double spacing : {0.125, 0.05}) {
    scene.spacing = spacing;
    Simulation simulation(scene, {GetParam()});
    simulation.advance_to(0.01);
    const std::shared_ptr<const Frame> early = simulation.capture(request);
    simulation.advance_to(0.03);
    links.push_back(expect_same_as_host(scene, *simulation.capture(request)));
    links.push_back(expect_same_as_host(scene, *early));
  }
  if (cuda && is_software_renderer()) {
    EXPECT_EQ(notices.size(), 1U);
    GTEST_SKIP() << "OpenGL runs on " << gl_renderer_name() << ", so only the host copy was tested";
  }
  EXPECT_THAT(links, testing::ElementsAre(frame_part_count, 0, frame_part_count, 0));
  EXPECT_TRUE(renderer->linked());
  EXPECT_THAT(notices, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Interop, InteropSequence, testing::Values(Backend::cpu, Backend::cuda));

}  // namespace
}  // namespace slosh
