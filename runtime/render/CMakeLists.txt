retake_library(render PUBLIC retake_content PRIVATE PkgConfig::SDL2 PkgConfig::Highway)
