retake_tests(playtest retake_ui_debug retake_ui_trigger retake_ui_export retake_ui_level retake_test_scenes
             PkgConfig::Archive)
add_dependencies(test-playtest retake-player plugin-linux)
