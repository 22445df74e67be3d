retake_library(input PUBLIC retake_content PRIVATE PkgConfig::SDL2)
