retake_tests(palette retake_ui_script retake_ui_sprite)
target_sources(test-palette PRIVATE ../inspector/studio.cpp)
