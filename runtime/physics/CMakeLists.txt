retake_library(physics PUBLIC retake_content PRIVATE PkgConfig::Box2D)
