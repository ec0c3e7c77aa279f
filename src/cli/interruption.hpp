#pragma once

#include <atomic>
#include <csignal>
#include <thread>

namespace slosh {

/// While it exists, Ctrl-C and SIGTERM ask for a stop instead of ending the process; asking again
/// a second or more later does end it. Create it before any other thread, which inherits from it.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  bool requested() const { return requested_; }

 private:
  void watch();

  sigset_t signals_{};
  std::atomic<bool> requested_ = false;
  std::atomic<bool> closing_ = false;
  std::thread watcher_;
};

}  // namespace slosh
