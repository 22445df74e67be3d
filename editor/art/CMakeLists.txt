retake_editor_library(art PUBLIC retake_core)
