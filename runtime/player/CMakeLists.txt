retake_library(player PUBLIC retake_game PRIVATE retake_audio retake_storage Retake::SDL2)

add_executable(retake-player main.cpp)
target_link_libraries(retake-player PRIVATE retake_player retake_storage Retake::SDL2)
if(RETAKE_PLAYER)
    return()
endif()
set_target_properties(retake-player PROPERTIES BUILD_RPATH $ORIGIN/lib INSTALL_RPATH $ORIGIN/lib)

# Without a portable player, export copies this one with a kit: the libraries that other machines seldom have, and the
# notices of all that is handed on.
set(kit ${PROJECT_BINARY_DIR}/share/retake/player)
file(MAKE_DIRECTORY ${kit}/lib ${kit}/licenses)
foreach(library IN LISTS Box2D_LINK_LIBRARIES Yaml_LINK_LIBRARIES Highway_LINK_LIBRARIES)
    execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${library} OUTPUT_VARIABLE headers ERROR_QUIET)
    if(headers MATCHES "SONAME +([^\n]+)")
        file(CREATE_LINK ${library} ${kit}/lib/${CMAKE_MATCH_1} SYMBOLIC)
    endif()
endforeach()

set(names Box2D yaml-cpp Highway Lua stb Apache-2.0)
set(notices doc/libbox2d-dev/copyright doc/libyaml-cpp-dev/copyright doc/libhwy-dev/copyright
            doc/liblua5.4-dev/copyright doc/libstb-dev/copyright common-licenses/Apache-2.0)
foreach(name notice IN ZIP_LISTS names notices)
    if(EXISTS /usr/share/${notice})
        file(CREATE_LINK /usr/share/${notice} ${kit}/licenses/${name}.txt SYMBOLIC)
    else()
        message(WARNING "Exported games will lack the licence of ${name}: no /usr/share/${notice}")
    endif()
endforeach()
