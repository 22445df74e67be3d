find_library(RETAKE_QSCINTILLA qscintilla2_qt6 REQUIRED)
retake_editor_library(ui_script PUBLIC retake_ui_assets ${RETAKE_QSCINTILLA} PRIVATE retake_script)
