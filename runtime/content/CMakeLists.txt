retake_library(content PUBLIC retake_base)
