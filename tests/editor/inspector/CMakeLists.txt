retake_tests(inspector retake_ui_assets retake_audio PkgConfig::SDL2)
