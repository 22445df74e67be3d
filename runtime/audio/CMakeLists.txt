retake_library(audio PUBLIC retake_content PRIVATE Retake::SDL2 Retake::SDL2_mixer)
