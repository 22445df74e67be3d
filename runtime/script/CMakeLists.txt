# Lua is linked statically, so that the linker can send the pow behind its ^ to our portable one.
find_library(RETAKE_LUA_ARCHIVE liblua5.4-c++.a HINTS ${Lua_LIBDIR} REQUIRED)
retake_library(script PUBLIC retake_world retake_generation PRIVATE retake_navigation ${RETAKE_LUA_ARCHIVE})
target_include_directories(retake_script SYSTEM PRIVATE ${Lua_INCLUDE_DIRS})
# Not for plugins, which run no Lua and could not link that archive.
target_link_options(retake_script INTERFACE
                    "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:LINKER:--wrap=pow,--undefined=__wrap_pow>")

add_executable(write-api EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(write-api PRIVATE retake_script)
add_custom_target(api write-api WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMENT "Writing docs/api.md and .luacheckrc")
