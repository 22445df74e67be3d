retake_editor_library(formats PUBLIC retake_art PRIVATE PkgConfig::Gif PkgConfig::Zlib)
