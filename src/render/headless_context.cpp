#include "render/headless_context.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "render/gl.hpp"

namespace slosh {
namespace {

std::vector<EGLDeviceEXT> list_devices() {
  const auto query =
      reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  EGLint count = 0;
  if (query == nullptr || !query(0, nullptr, &count) || count == 0) return {};
  std::vector<EGLDeviceEXT> devices(count);
  query(count, devices.data(), &count);
  return devices;
}

}  // namespace

HeadlessContext::HeadlessContext() {
  if (std::ranges::none_of(list_devices(), [this](EGLDeviceEXT device) { return open(device); })) {
    throw std::runtime_error(
        "no EGL device can run OpenGL 4.3. Install your GPU's graphics driver, or the packages "
        "libegl-mesa0 and libgl1-mesa-dri to draw on the processor.");
  }
  load_gl();
}

// The display stays initialised: it is shared by the process, and other contexts may be using it.
HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
}

bool HeadlessContext::open(void* device) {
  display_ = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
  if (!eglInitialize(display_, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API)) return false;

  const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                           EGL_NONE};
  EGLConfig config = nullptr;
  EGLint configs = 0;
  if (!eglChooseConfig(display_, wanted, &config, 1, &configs) || configs == 0) return false;

  const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION,
                            required_gl_major,
                            EGL_CONTEXT_MINOR_VERSION,
                            required_gl_minor,
                            EGL_CONTEXT_OPENGL_PROFILE_MASK,
                            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                            EGL_NONE};
  context_ = eglCreateContext(display_, config, EGL_NO_CONTEXT, version);
  return context_ != EGL_NO_CONTEXT &&
         eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_);
}

}  // namespace slosh
