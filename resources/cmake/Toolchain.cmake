option(RETAKE_WERROR "Treat warnings as errors" OFF)
set(RETAKE_SANITIZE "" CACHE STRING "Value for -fsanitize=")
option(RETAKE_FUZZ "Build retake-fuzz, which needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A fused multiply-add rounds differently, and would make a take depend on the CPU.
add_compile_options(-ffp-contract=off $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
add_compile_options(-Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local> -Wno-missing-field-initializers)
# g++ 12 reports these falsely inside std::string and std::variant at -O2.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
if(RETAKE_WERROR)
    add_compile_options(-Werror)
endif()

if(RETAKE_SANITIZE)
    add_compile_options(-fsanitize=${RETAKE_SANITIZE} -fno-sanitize-recover=all -g1 -O1 -fno-omit-frame-pointer)
    # Lets ccache know a precompiled header again.
    add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
    add_link_options(-fsanitize=${RETAKE_SANITIZE})
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=mold)
endif()
