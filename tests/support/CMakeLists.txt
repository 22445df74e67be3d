add_library(retake_test_support STATIC test_main.cpp)
target_link_libraries(retake_test_support PUBLIC retake_base Qt6::Test Qt6::Widgets rapidcheck)
target_compile_definitions(retake_test_support PUBLIC RETAKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" _REENTRANT)
# Tests spend their time in the libraries, so their own code is compiled for a quick build.
target_compile_options(retake_test_support PUBLIC -O0)
target_precompile_headers(retake_test_support PRIVATE <QTest> <QApplication> <map> <mutex> <variant>)

add_library(retake_test_scenes STATIC scenes.cpp)
target_link_libraries(retake_test_scenes PUBLIC retake_game retake_storage PRIVATE retake_tiling)
target_compile_options(retake_test_scenes PRIVATE -O0)
