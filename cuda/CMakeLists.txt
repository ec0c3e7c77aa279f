if(NOT SLOSH_CUDA)
  return()
endif()

# nvcc is often installed without being on PATH.
find_program(CMAKE_CUDA_COMPILER nvcc PATHS /usr/local/cuda/bin)
if(NOT CMAKE_CUDA_COMPILER)
  message(STATUS "nvcc was not found: building without CUDA")
  return()
endif()

# Machine code from Turing on (8.0's also runs on 8.6 and 8.9), and Hopper's PTX for the rest.
set(default_architectures 75-real 80-real 90)
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
  set(CMAKE_CUDA_ARCHITECTURES ${default_architectures})
endif()
enable_language(CUDA)
if(CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 12)
  message(WARNING "CUDA ${CMAKE_CUDA_COMPILER_VERSION} is older than 12: building without CUDA")
  return()
endif()

if(CMAKE_CUDA_ARCHITECTURES STREQUAL default_architectures AND
   CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.8)
  list(APPEND CMAKE_CUDA_ARCHITECTURES 120-real)
endif()

# CMake 3.25.1 does not know nvcc's flag for C++20.
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20 CACHE INTERNAL "")
set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20 CACHE INTERNAL "")
set(CMAKE_CUDA_STANDARD 20)

slosh_backend(cuda cuda_backend.cu graphics_link.cu scan.cu)
target_include_directories(slosh_cuda PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(slosh_cuda PRIVATE --expt-relaxed-constexpr -lineinfo
  --prec-div=false --prec-sqrt=false --ftz=true -Xptxas=--warn-on-spills,--warn-on-local-memory-usage
  -Xcompiler=-Wall,-Wextra,-Wno-missing-field-initializers,-Wno-unknown-pragmas
  --Werror=cross-execution-space-call,ext-lambda-captures-this,default-stream-launch)
if(SLOSH_WERROR)
  target_compile_options(slosh_cuda PRIVATE --Werror=all-warnings -Xptxas=--warning-as-error)
endif()
