# In place of Dependencies.cmake when this tree builds only a portable player; see resources/players/build.sh.
include(${RETAKE_LIBRARIES}/libraries.cmake)
foreach(library SDL2 SDL2_mixer Box2D Yaml Highway Lua)
    add_library(Retake::${library} ALIAS Static::${library})
endforeach()
include_directories(SYSTEM ${RETAKE_LIBRARIES}/include)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

if(EMSCRIPTEN)
    # Threads would need special headers from the web server.
    add_library(Threads::Threads INTERFACE IMPORTED)
else()
    find_package(Threads REQUIRED)
endif()

function(retake_notice name file)
    file(REAL_PATH ${file} real)
    install(FILES ${real} DESTINATION licenses RENAME ${name}.txt)
endfunction()

# Links the player so that it needs only its system, and installs it with the notices of what it holds.
function(retake_portable_player)
    set_target_properties(retake-player PROPERTIES OUTPUT_NAME player)
    install(TARGETS retake-player DESTINATION .)
    retake_notice(SDL2 ${RETAKE_LIBRARY_SOURCES}/libsdl2/debian/copyright)
    retake_notice(SDL2_mixer ${RETAKE_LIBRARY_SOURCES}/libsdl2-mixer/LICENSE.txt)
    retake_notice(Box2D ${RETAKE_LIBRARY_SOURCES}/box2d/LICENSE)
    retake_notice(yaml-cpp ${RETAKE_LIBRARY_SOURCES}/yaml-cpp/LICENSE)
    retake_notice(Highway ${RETAKE_LIBRARY_SOURCES}/highway/LICENSE)
    retake_notice(Lua ${RETAKE_LIBRARY_SOURCES}/lua5.4/debian/copyright)
    retake_notice(stb /usr/share/doc/libstb-dev/copyright)

    if(EMSCRIPTEN)
        target_link_options(retake-player PRIVATE
                            -sMODULARIZE -sEXPORT_NAME=createPlayer -sINVOKE_RUN=0 -sENVIRONMENT=web -sSTACK_SIZE=8MB
                            -sALLOW_MEMORY_GROWTH -sEXPORTED_RUNTIME_METHODS=callMain,FS -lidbfs.js)
        install(FILES $<TARGET_FILE_DIR:retake-player>/player.wasm DESTINATION .)
        retake_notice(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
        retake_notice(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
    elseif(WIN32)
        # The stack is as deep as on Linux, which the limits on nesting count on.
        target_link_options(retake-player PRIVATE -static -s -mwindows LINKER:--stack,8388608,--no-insert-timestamp)
        # SDL has it, and is linked before the start-up code that asks for it.
        target_link_options(retake-player PRIVATE LINKER:--undefined=WinMain)
        retake_notice(MinGW-w64 /usr/share/doc/mingw-w64-common/copyright)
    else()
        target_link_options(retake-player PRIVATE -static-libstdc++ -static-libgcc -s LINKER:--gc-sections)
    endif()
    # Last, so that a kit with a stamp is whole.
    install(FILES ${RETAKE_RUNTIME_STAMP} DESTINATION .)
endfunction()
