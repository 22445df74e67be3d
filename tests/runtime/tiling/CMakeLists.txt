retake_tests(tiling retake_tiling)
