retake_tests(physics retake_physics PkgConfig::Box2D ${CMAKE_DL_LIBS})
