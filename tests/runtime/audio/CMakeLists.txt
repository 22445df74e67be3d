retake_tests(audio retake_test_scenes retake_audio PkgConfig::SDL2)
