retake_tests(player retake_test_scenes retake_player PkgConfig::SDL2)
add_dependencies(test-player retake-player)
# On the one source, as a definition for the whole target would not fit the shared precompiled header.
set_property(SOURCE player_test.cpp PROPERTY COMPILE_DEFINITIONS RETAKE_PLAYER="$<TARGET_FILE:retake-player>")
