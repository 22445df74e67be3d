retake_tests(level retake_ui_level)
