#include "render/program.hpp"

#include <fmt/core.h>

#include <array>
#include <stdexcept>
#include <string>

#include "embedded/shaders.hpp"

namespace slosh {
namespace {

void attach_shader(GLuint program, GLenum type, std::string_view file) {
  const std::string source = fmt::format(
      "#version {}{}0 core\n{}\n#line 1\n{}", required_gl_major, required_gl_minor,
      embedded_bytes(embedded::shaders(), "view.glsl"), embedded_bytes(embedded::shaders(), file));
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(type);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);  // takes effect with the program's deletion

  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_FALSE) {
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw std::runtime_error(fmt::format("cannot compile the shader {}: {}", file, log.data()));
  }
}

}  // namespace

// Delegating means that the destructor runs if the body throws.
Program::Program(std::string_view vertex_file, std::string_view fragment_file) : Program() {
  attach_shader(name_, GL_VERTEX_SHADER, vertex_file);
  attach_shader(name_, GL_FRAGMENT_SHADER, fragment_file);
  glLinkProgram(name_);

  GLint linked = GL_FALSE;
  glGetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    std::array<char, 2048> log{};
    glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
    throw std::runtime_error(fmt::format("cannot link the shaders {} and {}: {}", vertex_file,
                                         fragment_file, log.data()));
  }
}

Program::~Program() { glDeleteProgram(name_); }

void Program::use() const { glUseProgram(name_); }

void Program::set(const char* uniform, int value) const {
  glProgramUniform1i(name_, locate(uniform), value);
}

void Program::set(const char* uniform, float value) const {
  glProgramUniform1f(name_, locate(uniform), value);
}

void Program::set(const char* uniform, glm::vec2 value) const {
  glProgramUniform2f(name_, locate(uniform), value.x, value.y);
}

void Program::set(const char* uniform, glm::vec3 value) const {
  glProgramUniform3f(name_, locate(uniform), value.x, value.y, value.z);
}

void Program::set(const char* uniform, glm::vec4 value) const {
  glProgramUniform4f(name_, locate(uniform), value.x, value.y, value.z, value.w);
}

GLint Program::locate(const char* uniform) const { return glGetUniformLocation(name_, uniform); }

}  // namespace slosh
