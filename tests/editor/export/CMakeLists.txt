retake_tests(export retake_ui_debug retake_ui_export retake_ui_level retake_players retake_test_scenes Qt6::Network
             PkgConfig::Archive)
# The precompiled header was made without it.
target_compile_options(test-export PRIVATE -UQT_NETWORK_LIB)
add_dependencies(test-export retake)
# So that the summary names the players that are not built.
set_tests_properties(export/linux_test export/windows_test export/web_test PROPERTIES
                     SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z]+::initTestCase")
