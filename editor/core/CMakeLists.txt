retake_editor_library(core PUBLIC retake_storage retake_tiling retake_render Qt6::Gui
                      PRIVATE retake_audio retake_game retake_script ${FluidSynth_LINK_LIBRARIES})
