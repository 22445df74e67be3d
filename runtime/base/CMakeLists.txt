retake_library(base PUBLIC Threads::Threads)
# Brings in our sinf, cosf and sincosf even where only a shared Box2D asks for them.
target_link_options(retake_base INTERFACE LINKER:--undefined=sincosf)
