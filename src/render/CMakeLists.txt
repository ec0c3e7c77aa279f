find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
find_package(GLEW REQUIRED)
find_package(PNG REQUIRED)

slosh_library(slosh_render PUBLIC slosh_simulation GLEW::GLEW OpenGL::OpenGL
                           PRIVATE OpenGL::EGL PNG::PNG)
# GLEW's header would otherwise need GLU's.
target_compile_definitions(slosh_render PUBLIC GLEW_NO_GLU)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
slosh_embed(slosh_render shaders ${shaders})
