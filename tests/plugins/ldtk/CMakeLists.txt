retake_tests(ldtk retake_ldtk)
