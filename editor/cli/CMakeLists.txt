retake_editor_library(cli PUBLIC retake_host PRIVATE retake_analysis retake_prover retake_formats retake_player retake_scripting)

add_executable(retake main.cpp)
target_link_libraries(retake PRIVATE retake_cli retake_ui_shell)
target_compile_definitions(retake PRIVATE RETAKE_VERSION="${PROJECT_VERSION}")
target_compile_options(retake PRIVATE -O1)
# Export copies the player that lies beside the editor.
add_dependencies(retake retake-player retake_plugins retake_runtime_stamp)
