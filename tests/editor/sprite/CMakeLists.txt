retake_tests(sprite retake_art)
