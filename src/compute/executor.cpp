#include "compute/executor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <new>
#include <stdexcept>

namespace slosh {

void* Executor::allocate(std::size_t bytes) {
  // Linux promises memory that it does not have, and kills the process that then touches it.
  if (bytes > available_memory()) throw std::bad_alloc();
  void* memory = allocate_raw(bytes);
  zero(memory, bytes);
  ++memory_use_.allocations;
  memory_use_.peak_bytes = std::max(memory_use_.peak_bytes, memory_use_.bytes += bytes);
  return memory;
}

void Executor::release(void* memory, std::size_t bytes) noexcept {
  release_raw(memory);
  memory_use_.bytes -= bytes;
}

void Executor::download(void* host, const void* source, std::size_t bytes) {
  download_raw(host, source, bytes);
  memory_use_.downloaded_bytes += bytes;
}

void Executor::launch(const std::type_info& type, const void* pass, const Range& range) {
  const auto launcher = launchers_.find(type);
  if (launcher == launchers_.end()) {
    throw std::logic_error(fmt::format("pass {} is not in this back end's list", type.name()));
  }
  try {
    launcher->second(*this, pass, range);
  } catch (const std::out_of_range& error) {
    throw std::out_of_range(fmt::format("{}: {}", error.what(), type.name()));
  }
}

}  // namespace slosh
