retake_editor_library(ui_common PUBLIC retake_tools)

file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/themes/*)
qt_add_resources(retake_ui_common look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
