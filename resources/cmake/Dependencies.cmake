find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(SDL2_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
pkg_check_modules(Box2D REQUIRED IMPORTED_TARGET box2d)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(Lua REQUIRED IMPORTED_TARGET lua5.4-c++)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Concurrent Test)
# Qt's per-folder test definitions would keep the test executables from sharing one precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
