retake_editor_library(ui_level PUBLIC retake_ui_common PRIVATE retake_ui_inspector retake_ui_entities retake_ui_rules
                      retake_world retake_physics)
