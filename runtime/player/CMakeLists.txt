retake_library(player PUBLIC retake_game PRIVATE retake_audio retake_storage PkgConfig::SDL2)
