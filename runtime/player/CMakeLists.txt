retake_library(player PUBLIC retake_game PRIVATE retake_audio retake_storage PkgConfig::SDL2)

add_executable(retake-player main.cpp)
target_link_libraries(retake-player PRIVATE retake_player retake_storage PkgConfig::SDL2)
