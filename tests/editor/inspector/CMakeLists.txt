retake_tests(inspector retake_ui_script retake_audio PkgConfig::SDL2)
