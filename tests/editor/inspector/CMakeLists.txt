retake_tests(inspector retake_ui_script retake_ui_sprite retake_audio PkgConfig::SDL2)
