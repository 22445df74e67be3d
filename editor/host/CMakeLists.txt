retake_editor_library(host PUBLIC retake_core PRIVATE retake_world Qt6::Network PkgConfig::Archive)
