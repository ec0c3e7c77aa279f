#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace slosh::test {

/// A child process, which does not outlive this object or the test program.
class Process {
 public:
  /// `command` may start with NAME=VALUE settings, as for env(1). Its output goes to `log`.
  Process(std::vector<std::string> command, const std::filesystem::path& folder,
          const std::filesystem::path& log);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Once it has ended. A signal gives 128 and its number.
  std::optional<int> exit_status();
  int wait();

 private:
  pid_t id_;
  std::optional<int> status_;
};

}  // namespace slosh::test
