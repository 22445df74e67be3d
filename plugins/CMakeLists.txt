add_custom_target(retake_plugins)

# Makes entries/NAME_plugin.cpp the plugin NAME.so, which the editor finds in the build tree as in an install.
function(retake_plugin name)
    add_library(plugin-${name} MODULE entries/${name}_plugin.cpp)
    target_include_directories(plugin-${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(plugin-${name} PRIVATE Qt6::Gui ${ARGN})
    target_compile_options(plugin-${name} PRIVATE -O1)
    # It takes what it calls from the static libraries, and shows none of that to the editor or other plugins.
    target_link_options(plugin-${name} PRIVATE
                        LINKER:--exclude-libs,ALL LINKER:--gc-sections LINKER:--as-needed)
    # A sanitizer's functions are in the executable.
    if(NOT RETAKE_SANITIZE)
        target_link_options(plugin-${name} PRIVATE LINKER:--no-undefined)
    endif()
    set_target_properties(plugin-${name} PROPERTIES
                          OUTPUT_NAME ${name} PREFIX "" CXX_VISIBILITY_PRESET hidden AUTOGEN_ORIGIN_DEPENDS OFF
                          LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/retake/plugins)
    retake_moc(plugin-${name})
    install(TARGETS plugin-${name} DESTINATION lib/retake/plugins COMPONENT plugins)
    add_dependencies(retake_plugins plugin-${name})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list_file IN LISTS folders)
    cmake_path(GET list_file PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

retake_plugin(art retake_adapter)
retake_plugin(players retake_players)
retake_plugin(generators retake_adapter retake_generation)
retake_plugin(ldtk retake_adapter retake_ldtk)
retake_plugin(tiled retake_adapter retake_tiled)
