retake_tests(reliability retake_ui_shell)

add_executable(retake-victim victim/main.cpp)
target_link_libraries(retake-victim PRIVATE retake_ui_shell)
target_compile_options(retake-victim PRIVATE -O0)
add_dependencies(test-reliability retake retake-victim)
