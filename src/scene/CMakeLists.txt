slosh_library(slosh_scene PUBLIC slosh_core)
