set(RETAKE_RUNTIME_STAMP ${PROJECT_BINARY_DIR}/share/retake/players/runtime.stamp)
file(GLOB_RECURSE runtime_sources CONFIGURE_DEPENDS runtime/*.cpp runtime/*.h)
list(JOIN runtime_sources "\n" runtime_lines)
file(CONFIGURE OUTPUT runtime-sources.txt CONTENT "${runtime_lines}\n")
add_custom_command(OUTPUT ${RETAKE_RUNTIME_STAMP}
                   COMMAND ${CMAKE_COMMAND} -DLIST=runtime-sources.txt -DOUTPUT=${RETAKE_RUNTIME_STAMP}
                           -P ${CMAKE_CURRENT_LIST_DIR}/HashRuntime.cmake
                   DEPENDS ${runtime_sources} ${PROJECT_BINARY_DIR}/runtime-sources.txt
                   COMMENT "Hashing the runtime" VERBATIM)
add_custom_target(retake_runtime_stamp ALL DEPENDS ${RETAKE_RUNTIME_STAMP})
