find_package(hwy REQUIRED)
find_package(Threads REQUIRED)

slosh_library(slosh_simulation PUBLIC slosh_scene Threads::Threads PRIVATE slosh_physics hwy::hwy)
add_dependencies(slosh_simulation slosh_backends)
