retake_tests(importing retake_ui_shell retake_formats)
add_dependencies(test-importing retake)
