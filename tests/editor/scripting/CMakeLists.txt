retake_tests(scripting retake_ui_generate retake_ui_level retake_ui_script retake_test_scenes)
target_sources(test-scripting PRIVATE ../level/level_rig.cpp)
add_dependencies(test-scripting retake plugin-generators)
