retake_tests(formats retake_formats PkgConfig::Zlib)
add_dependencies(test-formats plugin-art)
