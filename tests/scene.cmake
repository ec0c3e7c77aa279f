slosh_test_program(slosh_scene_tests FOLDERS core scene files LIBRARIES slosh_scene)
target_compile_definitions(slosh_scene_tests PRIVATE SLOSH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
