cmake_minimum_required(VERSION 3.25)
project(Retake VERSION 0.1.0 LANGUAGES CXX)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/resources/cmake)
include(Toolchain)
if(RETAKE_PLAYER)
    include(PortablePlayer)
else()
    include(Dependencies)
endif()
include(Targets)
include(RuntimeStamp)

retake_add_folders(runtime base content tiling storage input physics navigation render generation audio world script game player)
if(RETAKE_PLAYER)
    retake_portable_player()
    return()
endif()

enable_testing()
retake_add_folders(editor sdk core host art formats analysis prover tools scripting ui cli)
add_subdirectory(plugins)
add_subdirectory(tests)

# The editor finds its templates beside its executable, in the build tree as in an install. Only here can it build players.
foreach(name projects dev)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${name} ${PROJECT_BINARY_DIR}/share/retake/${name} SYMBOLIC)
endforeach()
include(Packaging)
