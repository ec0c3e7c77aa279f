pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)

slosh_library(slosh_scene PUBLIC slosh_core PRIVATE PkgConfig::toml)
include(geometry/libraries.cmake)

# In the order of the menu. The sandbox opens on the first.
set(scenes dam-break double-dam-break drop swirl floating pouring fountain sloshing wave-flume
           spheric-2 dam-break-2d cylinder cavity)
list(TRANSFORM scenes REPLACE ".+" "${PROJECT_SOURCE_DIR}/assets/scenes/\\0.toml")
# Any other file in the folder follows them.
file(GLOB all_scenes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/scenes/*.toml)
list(APPEND scenes ${all_scenes})
list(REMOVE_DUPLICATES scenes)
slosh_embed(slosh_scene scenes ${scenes})
