retake_tests(game retake_test_scenes)
