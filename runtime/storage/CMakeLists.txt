retake_library(storage PUBLIC retake_content PRIVATE Retake::Yaml)
