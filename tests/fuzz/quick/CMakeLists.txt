retake_tests(fuzz retake_fuzz)
