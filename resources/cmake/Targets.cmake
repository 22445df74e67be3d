# Adds the folders of a group, lowest layer first.
function(retake_add_folders group)
    foreach(folder IN LISTS ARGN)
        if(EXISTS ${PROJECT_SOURCE_DIR}/${group}/${folder}/CMakeLists.txt)
            add_subdirectory(${PROJECT_SOURCE_DIR}/${group}/${folder})
        endif()
    endforeach()
endfunction()

# Makes the current folder the static library retake_NAME. A main.cpp is left for an executable.
function(retake_library name)
    cmake_parse_arguments(ARG "" "" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(retake_${name} STATIC ${sources})
    target_include_directories(retake_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(retake_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    # A portable player is nearly always built from cold, where this saves most.
    if(RETAKE_PLAYER AND name STREQUAL "content")
        target_precompile_headers(retake_content PRIVATE <runtime/content/project.h>)
    elseif(RETAKE_PLAYER AND NOT name STREQUAL "base")
        target_precompile_headers(retake_${name} REUSE_FROM retake_content)
    endif()
endfunction()

# CMake 3.25 does not run the meta-object compiler again for a file that is new to a target while its stamp is there.
function(retake_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
endfunction()

# Makes the current folder the Qt Test executable test-NAME, and one CTest entry for each of its files.
function(retake_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(test-${name} ${sources})
    target_link_libraries(test-${name} PRIVATE retake_test_support ${ARGN})
    target_precompile_headers(test-${name} REUSE_FROM retake_test_support)
    retake_moc(test-${name})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        add_test(NAME ${name}/${stem} COMMAND test-${name} ${stem})
    endforeach()
endfunction()

# A library of the editor: with Qt's meta-object compiler, and the one precompiled header that they all share.
function(retake_editor_library name)
    cmake_parse_arguments(ARG "" "" "PUBLIC;PRIVATE" ${ARGN})
    retake_library(${name} PUBLIC ${ARG_PUBLIC} Qt6::Widgets Qt6::Svg Qt6::Concurrent PRIVATE ${ARG_PRIVATE})
    retake_moc(retake_${name})
    # The editor's time goes into Qt and the runtime, so its own code is compiled for a quicker build.
    if(RETAKE_SANITIZE)
        target_compile_options(retake_${name} PRIVATE -O0)
    else()
        target_compile_options(retake_${name} PRIVATE -O1)
    endif()
    target_compile_definitions(retake_${name} PRIVATE _REENTRANT)
    if(name STREQUAL "core")
        # With no absolute path in it, ccache serves every checkout from one compilation.
        target_precompile_headers(retake_core PRIVATE <resources/cmake/editor_precompiled.h>)
    else()
        target_precompile_headers(retake_${name} REUSE_FROM retake_core)
    endif()
    # Lets a library compile before those that it links have been built.
    set_target_properties(retake_${name} PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF OPTIMIZE_DEPENDENCIES ON)
endfunction()
