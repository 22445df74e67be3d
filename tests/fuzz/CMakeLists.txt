add_library(retake_fuzz STATIC readers.cpp seeds.cpp ../editor/formats/sample_files.cpp ../plugins/ldtk/ldtk_files.cpp)
target_link_libraries(retake_fuzz PUBLIC retake_tiled retake_ldtk retake_game PRIVATE PkgConfig::Zlib)
target_compile_definitions(retake_fuzz PRIVATE RETAKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(retake_fuzz PRIVATE -O0)
add_subdirectory(quick)

add_library(retake_fuzz_entry OBJECT entry.cpp)
target_link_libraries(retake_fuzz_entry PUBLIC retake_fuzz)
if(RETAKE_FUZZ)
    # Coverage is counted only where files are read, so that the rest runs at its usual speed.
    foreach(name storage formats tiled ldtk)
        target_compile_options(retake_${name} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    set_source_files_properties(${PROJECT_SOURCE_DIR}/runtime/game/input_track.cpp TARGET_DIRECTORY retake_game
                                PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
    add_executable(retake-fuzz)
    target_link_libraries(retake-fuzz PRIVATE retake_fuzz_entry)
    target_link_options(retake-fuzz PRIVATE -fsanitize=fuzzer)
endif()
