include($ENV{EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_C_FLAGS_INIT "-ffp-contract=off -msimd128 -fwasm-exceptions")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
