retake_editor_library(core PUBLIC retake_storage retake_tiling retake_render Qt6::Gui
                      PRIVATE retake_audio retake_game retake_script ${FluidSynth_LINK_LIBRARIES})

find_package(Python3 REQUIRED)
set(collector ${PROJECT_SOURCE_DIR}/resources/cmake/collect_phrases.py)
set(folders runtime editor plugins)
list(TRANSFORM folders PREPEND ${PROJECT_SOURCE_DIR}/)
list(TRANSFORM folders APPEND /*.cpp OUTPUT_VARIABLE source_globs)
list(TRANSFORM folders APPEND /*.h OUTPUT_VARIABLE header_globs)
file(GLOB_RECURSE phrased CONFIGURE_DEPENDS ${source_globs} ${header_globs})
add_custom_command(OUTPUT phrases.cpp COMMAND Python3::Interpreter ${collector} phrases.cpp ${folders}
                   DEPENDS ${collector} ${phrased} COMMENT "Collecting the phrases of messages" VERBATIM)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/phrases.cpp PROPERTIES SKIP_AUTOMOC ON SKIP_PRECOMPILE_HEADERS ON)
target_sources(retake_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/phrases.cpp)
