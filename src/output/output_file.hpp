#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

namespace slosh {

/// A new file that grows by whole records. Failures are std::system_error, naming the file.
class OutputFile {
 public:
  /// Fails if `path` exists.
  explicit OutputFile(std::filesystem::path path);

  /// On failure the file keeps what it had before the call.
  void append(std::string_view bytes);

  /// Some file systems report a full disk only here.
  void close();

 private:
  [[noreturn]] void fail(int error) const;

  struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, Closer> file_;
  std::uintmax_t size_ = 0;
};

/// Added to a file's name until it is complete.
inline constexpr std::string_view partial_suffix = ".partial";

/// Makes a file that appears under `path` complete or not at all.
void write_whole_file(const std::filesystem::path& path,
                      const std::function<void(OutputFile&)>& fill);

}  // namespace slosh
