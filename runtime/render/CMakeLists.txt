retake_library(render PUBLIC retake_content PRIVATE retake_navigation retake_physics PkgConfig::SDL2 PkgConfig::Highway)
