pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
retake_editor_library(tiled PUBLIC retake_formats PRIVATE PkgConfig::Zlib PkgConfig::Zstd)
