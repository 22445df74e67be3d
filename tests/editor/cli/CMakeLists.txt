retake_tests(cli retake_core)
add_dependencies(test-cli retake)
