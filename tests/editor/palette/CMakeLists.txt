retake_tests(palette retake_ui_palette)
target_sources(test-palette PRIVATE ../inspector/studio.cpp)
target_link_libraries(test-palette PRIVATE retake_ui_script)
