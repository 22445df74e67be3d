retake_library(render PUBLIC retake_content PRIVATE retake_navigation retake_physics Retake::SDL2 Retake::Highway)
