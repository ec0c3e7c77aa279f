#pragma once

#include <memory>

#include "compute/executor.hpp"
#include "simulation/backend.hpp"

namespace slosh {

struct OpenedBackend {
  std::shared_ptr<Executor> executor;
  DeviceInfo device;
};

/// Throws InputError if a back end that was asked for by name cannot run.
OpenedBackend open_backend(const BackendOptions& options);

}  // namespace slosh
