#include "cli/interruption.hpp"

#include <pthread.h>

#include <chrono>
#include <cstdlib>

namespace slosh {

Interruption::Interruption() {
  sigemptyset(&signals_);
  sigaddset(&signals_, SIGINT);
  sigaddset(&signals_, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  watcher_ = std::thread(&Interruption::watch, this);
}

// The signals stay blocked: the process is about to end, and has its reason still to print.
Interruption::~Interruption() {
  closing_ = true;
  pthread_kill(watcher_.native_handle(), SIGINT);
  watcher_.join();
}

void Interruption::watch() {
  using Clock = std::chrono::steady_clock;
  Clock::time_point first;
  for (int signal = 0; sigwait(&signals_, &signal) == 0 && !closing_;) {
    if (!requested_.exchange(true)) first = Clock::now();
    // Tools such as timeout(1) send one request twice in quick succession.
    if (Clock::now() - first >= std::chrono::seconds(1)) std::_Exit(EXIT_FAILURE);
  }
}

}  // namespace slosh
