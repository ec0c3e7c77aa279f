#include "app/support.hpp"

namespace slosh::test {

Scene pool_scene() {
  Scene scene;
  scene.name = "Pool";
  scene.spacing = 0.1;
  scene.domain.bounds = {{0, 0, 0}, {1, 1.4, 0.4}};
  scene.fluids = {{.shape = Box{{0, 0, 0}, {1, 0.4, 0.4}}}};
  return scene;
}

Scene blob_scene() {
  Scene scene;
  scene.name = "Blob";
  scene.spacing = 0.025;
  scene.gravity = {0, 0, 0};
  scene.domain.bounds = {{0, 0, 0}, {2, 1.2, 1}};
  scene.fluids = {{.shape = Sphere{blob_centre, blob_radius}}};
  return scene;
}

Scene drop_scene() {
  Scene scene;
  scene.name = "Droplet";
  scene.spacing = 0.00025;
  scene.duration = 0.02;
  scene.domain.bounds = {{0, 0, 0}, {0.008, 0.006, 0.008}};
  scene.fluids = {{.shape = Sphere{{0.004, 0.002, 0.004}, 0.001}, .velocity = {0, -0.5, 0}}};
  return scene;
}

std::optional<glm::dvec2> find_blue(const Image& picture, glm::ivec2 from, glm::ivec2 to) {
  glm::dvec2 sum{0};
  double count = 0;
  for (int y = from.y; y < to.y; y += 2) {
    for (int x = from.x; x < to.x; x += 2) {
      const Image::Pixel pixel = picture.at({x, y});
      if (pixel.b < pixel.r + 100) continue;
      sum += glm::dvec2(x + 0.5, y + 0.5);
      ++count;
    }
  }
  return count > 20 ? std::optional(sum / count) : std::nullopt;
}

LoadedSandbox::LoadedSandbox(const Scene& scene, double aspect)
    : Sandbox({{scene.name, [scene](const Progress&) { return scene; }}}, {Backend::cpu, 1},
              ViewMode::particles),
      aspect_(aspect) {
  settle();
}

void LoadedSandbox::settle() {
  update_until("the commands are done", [this] { return state().settled; });
}

}  // namespace slosh::test
