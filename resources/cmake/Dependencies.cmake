find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(SDL2_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
pkg_check_modules(Box2D REQUIRED IMPORTED_TARGET box2d)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(Lua REQUIRED IMPORTED_TARGET lua5.4-c++)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
# The runtime links these names, which a portable player gives to static libraries.
foreach(library SDL2 SDL2_mixer Box2D Yaml Highway)
    add_library(Retake::${library} ALIAS PkgConfig::${library})
endforeach()
# Lua is always linked statically, so that the linker can send the pow behind its ^ to our portable one.
find_library(RETAKE_LUA_ARCHIVE liblua5.4-c++.a HINTS ${Lua_LIBDIR} REQUIRED)
add_library(Retake::Lua STATIC IMPORTED)
set_target_properties(Retake::Lua PROPERTIES
                      IMPORTED_LOCATION ${RETAKE_LUA_ARCHIVE} INTERFACE_INCLUDE_DIRECTORIES "${Lua_INCLUDE_DIRS}")

pkg_check_modules(FluidSynth REQUIRED fluidsynth)
pkg_check_modules(Archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(Gif REQUIRED IMPORTED_TARGET libgif)
pkg_check_modules(Zlib REQUIRED IMPORTED_TARGET zlib)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Concurrent Network Test)
# Qt's per-folder test definitions would keep the test executables from sharing one precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
