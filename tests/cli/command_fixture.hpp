#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>
#include <string>

#include "files/scratch_folder.hpp"

namespace slosh::test {

struct Finished {
  int status;
  std::string out;
  std::string errors;
};

/// Runs the real program from a shell, in a folder that holds a small scene, tank.toml.
class CommandTest : public testing::Test {
 protected:
  CommandTest() {
    folder.write("tank.toml", R"(spacing = 0.05
duration = 0.1
[domain]
min = [0, 0, 0]
max = [0.6, 0.5, 0.25]
[[fluid]]
box = { min = [0, 0, 0], max = [0.3, 0.3, 0.25] }
)");
  }

  static constexpr int tank_particles = 6 * 6 * 5;

  Finished shell(const std::string& command) const {
    // Paths travel in the environment, where they need no quoting.
    setenv("PROGRAMS", std::filesystem::canonical("/proc/self/exe").parent_path().c_str(), 1);
    setenv("FOLDER", folder.path().c_str(), 1);
    const std::string script =
        R"(PATH="$PROGRAMS:$PATH"; cd "$FOLDER" && ()" + command + ") </dev/null >stdout 2>stderr";
    const int status = std::system(script.c_str());
    return {WEXITSTATUS(status), read_text(path("stdout")), read_text(path("stderr"))};
  }

  void succeed(const std::string& command) const {
    const Finished finished = shell(command);
    EXPECT_EQ(finished.status, 0) << command << "\n" << finished.errors;
  }

  void expect_exit(const std::string& command, int status, const std::string& message) const {
    const Finished finished = shell(command);
    EXPECT_EQ(finished.status, status) << command;
    EXPECT_THAT(finished.errors, testing::HasSubstr(message)) << command;
    EXPECT_EQ(finished.out, "") << command;
  }

  std::filesystem::path path(const std::string& name) const { return folder.path() / name; }

  ScratchFolder folder;
};

}  // namespace slosh::test
