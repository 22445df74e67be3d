retake_library(audio PUBLIC retake_content PRIVATE PkgConfig::SDL2 PkgConfig::SDL2_mixer)
