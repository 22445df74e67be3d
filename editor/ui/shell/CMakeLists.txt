retake_editor_library(ui_shell
    PUBLIC retake_ui_common
    PRIVATE retake_ui_assets retake_ui_tileset retake_ui_rules retake_ui_entities retake_ui_level retake_ui_world
            retake_ui_playtest retake_ui_debug retake_ui_script retake_ui_trigger retake_ui_export retake_ui_importing
            retake_ui_trail retake_ui_takes retake_ui_generate retake_ui_prover retake_ui_rescue retake_analysis retake_world)
