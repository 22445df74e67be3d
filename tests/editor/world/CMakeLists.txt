retake_tests(worlds retake_ui_world)
