# The runtime's libraries as static archives, from the sources of the packages that the editor itself uses.
# Most are compiled directly: their own builds take longer to configure than to compile.
cmake_minimum_required(VERSION 3.25)
project(RetakeLibraries LANGUAGES C CXX)

set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG -w")
set(CMAKE_CXX_FLAGS_RELEASE ${CMAKE_C_FLAGS_RELEASE})
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_C_COMPILER_LAUNCHER ccache)
set(CMAKE_CXX_COMPILER_LAUNCHER ccache)
set(headers ${PROJECT_BINARY_DIR}/include)

# Makes the library NAME of the files that match the patterns, in a folder of SOURCES.
function(library name folder)
    cmake_parse_arguments(ARG "" "EXCEPT;HEADERS" "FILES" ${ARGN})
    list(TRANSFORM ARG_FILES PREPEND ${SOURCES}/${folder}/)
    file(GLOB files ${ARG_FILES})
    if(ARG_EXCEPT)
        list(FILTER files EXCLUDE REGEX ${ARG_EXCEPT})
    endif()
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PUBLIC ${SOURCES}/${folder}/${ARG_HEADERS})
    set(${name}_files ${files} PARENT_SCOPE)
endfunction()

if(EMSCRIPTEN)
    library(SDL2 libsdl2 HEADERS include EXCEPT "/src/(test|main)/|/hidapi/.*/"
            FILES src/*.c src/*/*.c src/*/emscripten/*.c src/*/dummy/*.c src/thread/generic/*.c src/timer/unix/*.c
                  src/render/software/*.c src/render/opengles2/*.c src/video/yuv2rgb/*.c src/audio/disk/*.c
                  src/loadso/dlopen/*.c)
elseif(WIN32)
    library(SDL2 libsdl2 HEADERS include EXCEPT "/src/(test|main)/|/hidapi/windows/"
            FILES src/*.c src/*/*.c src/*/windows/*.c src/*/dummy/*.c src/thread/generic/SDL_syscond.c src/render/*/*.c
                  src/audio/directsound/*.c src/audio/wasapi/*.c src/audio/winmm/*.c src/audio/disk/*.c
                  src/joystick/hidapi/*.c src/joystick/virtual/*.c src/video/yuv2rgb/*.c)
    target_sources(SDL2 PRIVATE ${SOURCES}/libsdl2/src/main/windows/SDL_windows_main.c)
    # MinGW claims a Windows 10 SDK, but lacks headers of it that SDL would then ask for.
    file(CONFIGURE OUTPUT sdk/winsdkver.h CONTENT "#define _WIN32_MAXVER 0x0603\n")
    target_include_directories(SDL2 PRIVATE ${PROJECT_BINARY_DIR}/sdk ${SOURCES}/libsdl2/src/video/khronos)
    target_link_libraries(SDL2 INTERFACE gdi32 imm32 ole32 oleaut32 setupapi shell32 uuid version winmm)
else()
    # Here SDL has to find out which displays and sound systems it can open at run time.
    foreach(unused SHARED TEST KMSDRM VULKAN SNDIO JACK ESD ARTS NAS OSS LIBSAMPLERATE)
        set(SDL_${unused} OFF CACHE BOOL "")
    endforeach()
    set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
    add_subdirectory(${SOURCES}/libsdl2 sdl)
    add_library(SDL2 INTERFACE)
    target_link_libraries(SDL2 INTERFACE SDL2-static)
    set(also SDL2-static sdl-build-options)
endif()

library(SDL2_mixer libsdl2-mixer HEADERS include FILES src/*.c src/codecs/*.c)
target_include_directories(SDL2_mixer PRIVATE ${SOURCES}/libsdl2-mixer/src ${SOURCES}/libsdl2-mixer/src/codecs)
target_compile_definitions(SDL2_mixer PRIVATE MUSIC_WAV MUSIC_OGG OGG_USE_STB MUSIC_MP3_DRMP3 MUSIC_FLAC_DRFLAC)
target_link_libraries(SDL2_mixer PUBLIC SDL2)

library(Box2D box2d HEADERS include FILES src/*/*.cpp)
target_include_directories(Box2D PRIVATE ${SOURCES}/box2d/src)

library(Yaml yaml-cpp HEADERS include FILES src/*.cpp)

library(Highway highway HEADERS . FILES hwy/aligned_allocator.cc hwy/per_target.cc hwy/print.cc hwy/targets.cc)

# As C++, so that an error in a script runs our destructors.
library(Lua lua5.4 HEADERS src FILES src/*.c EXCEPT "/luac?\\.c$")
set_source_files_properties(${Lua_files} PROPERTIES LANGUAGE CXX)
target_compile_definitions(Lua PRIVATE LUA_COMPAT_5_3)
file(CONFIGURE OUTPUT ${headers}/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")
target_include_directories(Lua PUBLIC ${headers})

# Copied, as a cross compiler must not see the rest of /usr/include.
file(COPY /usr/include/stb DESTINATION ${headers})

export(TARGETS SDL2 SDL2_mixer Box2D Yaml Highway Lua ${also} NAMESPACE Static:: FILE libraries.cmake)
