retake_library(physics PUBLIC retake_content PRIVATE Retake::Box2D)
