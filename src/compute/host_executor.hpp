#pragma once

#include <chrono>

#include "compute/executor.hpp"

namespace slosh {

/// Memory and timers for the executors that run on the host.
class HostExecutor : public Executor {
 public:
  std::size_t available_memory() const override;
  void zero(void* memory, std::size_t bytes) override;
  void copy(void* target, const void* source, std::size_t bytes) override;
  void upload(void* target, const void* host, std::size_t bytes) override;
  std::unique_ptr<GraphicsLink> link(unsigned gl_buffer) override;
  void time_as(std::optional<Stage> stage) override;

 private:
  void download_raw(void* host, const void* source, std::size_t bytes) override;
  void* allocate_raw(std::size_t bytes) override;
  void release_raw(void* memory) noexcept override;

  std::optional<Stage> stage_;
  std::chrono::steady_clock::time_point stage_start_;
};

}  // namespace slosh
