retake_tests(base retake_base)
