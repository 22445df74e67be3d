retake_tests(input retake_test_scenes PkgConfig::SDL2)
