retake_editor_library(formats PUBLIC retake_art retake_host PRIVATE PkgConfig::Gif PkgConfig::Zlib)
