retake_tests(plugins retake_ui_shell retake_formats retake_generation)
target_compile_definitions(test-plugins PRIVATE RETAKE_CMAKE="${CMAKE_COMMAND}")
add_dependencies(test-plugins retake)

# One source gives a plugin that works, and one for each way in which loading can fail.
foreach(kind IN ITEMS working future bare unresolved)
    string(TOUPPER ${kind} macro)
    add_library(fixture-${kind} MODULE fixture/fixture.cpp)
    target_compile_definitions(fixture-${kind} PRIVATE FIXTURE_${macro})
    target_compile_options(fixture-${kind} PRIVATE -O0)
    target_include_directories(fixture-${kind} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(fixture-${kind} PRIVATE Qt6::Gui)
    set_target_properties(fixture-${kind} PROPERTIES OUTPUT_NAME ${kind} PREFIX ""
                                                     LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fixtures)
    retake_moc(fixture-${kind})
    add_dependencies(test-plugins fixture-${kind})
endforeach()
