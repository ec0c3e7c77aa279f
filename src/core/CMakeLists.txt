find_package(fmt REQUIRED)
find_package(glm REQUIRED)

slosh_library(slosh_core PUBLIC fmt::fmt glm::glm)
target_compile_definitions(slosh_core PRIVATE SLOSH_VERSION="${PROJECT_VERSION}")
