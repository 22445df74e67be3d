retake_editor_library(tools PUBLIC retake_core)
