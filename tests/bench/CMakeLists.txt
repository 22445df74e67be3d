file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(retake-bench ${sources})
target_compile_definitions(retake-bench PRIVATE RETAKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(retake-bench PRIVATE retake_ui_level benchmark::benchmark PkgConfig::SDL2 Qt6::Widgets)
