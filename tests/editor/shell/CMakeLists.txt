retake_tests(shell retake_ui_shell)
