retake_tests(core retake_core)
