#pragma once

#include <filesystem>
#include <sstream>
#include <string>
#include <vector>

#include "files/scratch_folder.hpp"

namespace slosh::test {

/// The numbers under the heading `name` in a CSV file. Throws if a row is cut short.
inline std::vector<double> csv_column(const std::filesystem::path& path, const std::string& name) {
  const auto fields_of = [](const std::string& line) {
    std::vector<std::string> fields;
    std::istringstream in(line);
    for (std::string field; std::getline(in, field, ',');) fields.push_back(field);
    return fields;
  };
  std::istringstream lines(read_text(path));
  std::string line;
  std::getline(lines, line);
  const std::vector<std::string> headings = fields_of(line);
  std::size_t column = 0;
  while (headings.at(column) != name) ++column;

  std::vector<double> values;
  while (std::getline(lines, line)) values.push_back(std::stod(fields_of(line).at(column)));
  return values;
}

}  // namespace slosh::test
