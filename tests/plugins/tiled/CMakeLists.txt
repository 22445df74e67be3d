retake_tests(tiled retake_tiled retake_test_scenes PkgConfig::Zlib PkgConfig::Zstd)
