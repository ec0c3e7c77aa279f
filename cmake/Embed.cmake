# slosh_embed(TARGET NAME FILES...): compiles the files into TARGET, whose sources can then
# #include "embedded/NAME.hpp" for `std::span<const EmbeddedFile> slosh::embedded::NAME()`.
# The files keep their order.
function(slosh_embed target name)
  set(root ${CMAKE_CURRENT_BINARY_DIR}/generated)
  set(source ${root}/embedded/${name}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedScript.cmake)
  file(CONFIGURE OUTPUT ${root}/embedded/${name}.hpp CONTENT [[
#pragma once
#include "core/embedded_file.hpp"
namespace slosh::embedded {
std::span<const EmbeddedFile> @name@();
}
]])
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DFILES=${ARGN}" -DOUTPUT=${source} -P ${script}
    DEPENDS ${ARGN} ${script}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
  target_include_directories(${target} SYSTEM PRIVATE ${root})
endfunction()
