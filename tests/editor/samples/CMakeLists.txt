retake_tests(samples retake_core retake_game)
