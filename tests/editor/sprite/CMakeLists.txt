retake_tests(sprite retake_ui_shell)
