find_package(glfw3 3.3 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)

slosh_library(slosh_app PUBLIC slosh_bench PkgConfig::imgui
                        PRIVATE glfw nlohmann_json::nlohmann_json PkgConfig::toml)
