retake_library(base PUBLIC Threads::Threads)
