find_package(GTest REQUIRED)
include(GoogleTest)

# slosh_test_program(NAME FOLDERS folders... LIBRARIES libs...): every .cpp in the folders.
function(slosh_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  add_executable(${name} ${sources})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  # The product does the heavy work, so optimising the tests would only slow the build.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

file(GLOB programs CONFIGURE_DEPENDS *.cmake)
foreach(program IN LISTS programs)
  include(${program})
endforeach()
