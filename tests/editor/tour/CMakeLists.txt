retake_tests(tour retake_ui_shell retake_host)
add_dependencies(test-tour retake)

add_executable(retake-pictures pictures/main.cpp occasions.cpp tour.cpp)
target_link_libraries(retake-pictures PRIVATE retake_ui_shell Qt6::Test)
target_compile_options(retake-pictures PRIVATE -O0)
add_dependencies(retake-pictures retake)
