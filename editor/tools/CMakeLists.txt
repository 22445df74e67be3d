retake_editor_library(tools PUBLIC retake_art)
