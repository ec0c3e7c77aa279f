#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <string_view>

#include "render/gl.hpp"

namespace slosh {

/// A pair of files from shaders/, each compiled after view.glsl.
class Program {
 public:
  /// Throws std::runtime_error with the compiler's messages.
  Program(std::string_view vertex_file, std::string_view fragment_file);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  void use() const;

  void set(const char* uniform, int value) const;
  void set(const char* uniform, float value) const;
  void set(const char* uniform, glm::vec2 value) const;
  void set(const char* uniform, glm::vec3 value) const;
  void set(const char* uniform, glm::vec4 value) const;

 private:
  Program() = default;
  GLint locate(const char* uniform) const;

  GLuint name_ = glCreateProgram();
};

}  // namespace slosh
