retake_tests(core retake_art)
