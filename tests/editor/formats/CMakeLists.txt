retake_tests(formats retake_formats PkgConfig::Zlib)
