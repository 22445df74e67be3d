retake_editor_library(formats PUBLIC retake_art retake_host PRIVATE retake_physics PkgConfig::Gif PkgConfig::Zlib)
