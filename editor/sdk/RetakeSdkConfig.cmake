# find_package(RetakeSdk) gives the target Retake::Sdk, which a plugin links.
include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Gui)

if(NOT TARGET Retake::Sdk)
    get_filename_component(retake_headers "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
    add_library(Retake::Sdk INTERFACE IMPORTED)
    target_include_directories(Retake::Sdk INTERFACE "${retake_headers}")
    target_link_libraries(Retake::Sdk INTERFACE Qt6::Gui)
endif()
