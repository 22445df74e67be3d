retake_tests(storage retake_storage)
