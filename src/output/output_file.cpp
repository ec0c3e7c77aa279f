#include "output/output_file.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

namespace slosh {

OutputFile::OutputFile(std::filesystem::path path)
    : path_(std::move(path)), file_(std::fopen(path_.c_str(), "wbx")) {
  if (!file_) fail(errno);
  // Unbuffered, so that each append finds out whether it worked.
  std::setvbuf(file_.get(), nullptr, _IONBF, 0);
}

void OutputFile::append(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
    const int error = errno;
    std::error_code ignored;
    std::filesystem::resize_file(path_, size_, ignored);
    fail(error);
  }
  size_ += bytes.size();
}

void OutputFile::close() {
  if (std::fclose(file_.release()) != 0) fail(errno);
}

void OutputFile::fail(int error) const {
  throw std::system_error(error, std::generic_category(), "cannot write " + path_.string());
}

void write_whole_file(const std::filesystem::path& path,
                      const std::function<void(OutputFile&)>& fill) {
  const std::filesystem::path partial = std::filesystem::path(path) += partial_suffix;
  OutputFile file(partial);
  try {
    fill(file);
    file.close();
    std::filesystem::rename(partial, path);
  } catch (...) {
    std::error_code ignored;
    std::filesystem::remove(partial, ignored);
    throw;
  }
}

}  // namespace slosh
