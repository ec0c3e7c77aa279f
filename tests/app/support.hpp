#pragma once

#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <thread>

#include "app/sandbox.hpp"
#include "render/image.hpp"

namespace slosh::test {

/// Throws if `condition` does not come true. The limit only matters when a test fails.
template <class Condition>
void wait_until(const std::string& what, Condition condition) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 60s;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error("timed out waiting until " + what);
    }
    std::this_thread::sleep_for(3ms);
  }
}

/// 10 x 4 x 4 particles at rest, 0.4 m deep.
Scene pool_scene();

/// A small weightless ball of fluid at `blob_centre`, well away from the middle of its tank.
Scene blob_scene();
inline constexpr glm::dvec3 blob_centre{1.6, 0.8, 0.8};
inline constexpr double blob_radius = 0.1;

/// A 2 mm drop of water, 8 particles across, that falls at 0.5 m/s for 20 ms.
Scene drop_scene();

/// The middle of the vividly blue pixels within a rectangle, from the top left.
std::optional<glm::dvec2> find_blue(const Image& picture, glm::ivec2 from, glm::ivec2 to);

/// A sandbox without a window, which has loaded `scene`.
class LoadedSandbox : public Sandbox {
 public:
  explicit LoadedSandbox(const Scene& scene, double aspect = 1.2);

  template <class Condition>
  void update_until(const std::string& what, Condition condition) {
    wait_until(what, [&] {
      update(aspect_, 0.01);
      return condition();
    });
  }
  void settle();

 private:
  double aspect_;
};

}  // namespace slosh::test
