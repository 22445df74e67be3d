retake_library(players PUBLIC Qt6::Gui retake_base)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/page ${PROJECT_BINARY_DIR}/share/retake/page SYMBOLIC)
install(DIRECTORY page DESTINATION share/retake COMPONENT editor)
