retake_library(game PUBLIC retake_world PRIVATE retake_script retake_storage)
