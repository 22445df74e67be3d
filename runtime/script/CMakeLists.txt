retake_library(script PUBLIC retake_world retake_generation PRIVATE retake_navigation Retake::Lua)
# Sends the pow behind Lua's ^ to our portable one. Not for plugins, which run no Lua.
target_link_options(retake_script INTERFACE
                    "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:LINKER:--wrap=pow,--undefined=__wrap_pow>")

add_executable(write-api EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(write-api PRIVATE retake_script)
add_custom_target(api write-api WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMENT "Writing docs/api.md and .luacheckrc")
