retake_library(tiling PUBLIC retake_content)
