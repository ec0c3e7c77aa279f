#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace slosh::test {

std::string read_text(const std::filesystem::path& path);

/// The names of what is in `folder`, sorted.
std::vector<std::string> list_names(const std::filesystem::path& folder);

/// A new, empty folder that is deleted with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }

  /// Makes any folders in `name`, and returns the file's path.
  std::filesystem::path write(const std::string& name, std::string_view text) const;

 private:
  std::filesystem::path path_;
};

}  // namespace slosh::test
