# One shared library per back end. Each exports only its factory, so that code compiled for one
# instruction set can never stand in for another's at link time.

add_custom_target(slosh_backends)

function(slosh_backend name)
  add_library(slosh_${name} MODULE ${ARGN})
  target_compile_definitions(slosh_${name} PRIVATE SLOSH_BACKEND)
  target_link_libraries(slosh_${name} PRIVATE slosh_compute)
  target_link_options(slosh_${name} PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map LINKER:--no-undefined)
  add_dependencies(slosh_backends slosh_${name})
endfunction()

function(slosh_cpu_backend name highway_target)
  slosh_backend(${name} cpu.cpp)
  target_compile_definitions(slosh_${name} PRIVATE SLOSH_HWY_TARGET=${highway_target})
  target_compile_options(slosh_${name} PRIVATE -ffp-contract=fast -fno-math-errno ${ARGN})
  target_link_libraries(slosh_${name} PRIVATE hwy::hwy)
endfunction()

find_package(hwy REQUIRED)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  slosh_cpu_backend(neon HWY_STATIC_TARGET -march=armv8-a+crypto)
else()
  slosh_cpu_backend(sse4 HWY_SSE4 -march=westmere -maes -mpclmul -mtune=generic)
  slosh_cpu_backend(avx2 HWY_AVX2 -march=haswell -maes -mtune=skylake)
  slosh_cpu_backend(avx512 HWY_AVX3 -march=skylake-avx512 -maes)
endif()

slosh_backend(reference reference.cpp)
target_compile_definitions(slosh_reference PRIVATE SLOSH_REFERENCE_BACKEND)
