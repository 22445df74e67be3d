retake_library(prover PUBLIC retake_game)
