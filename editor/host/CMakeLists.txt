retake_editor_library(host PUBLIC retake_core PRIVATE retake_world PkgConfig::Archive)
