retake_tests(render retake_render PkgConfig::Highway)
