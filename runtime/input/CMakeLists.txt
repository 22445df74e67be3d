retake_library(input PUBLIC retake_content PRIVATE Retake::SDL2)
