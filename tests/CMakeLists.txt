add_subdirectory(support)

file(GLOB folders CONFIGURE_DEPENDS runtime/*/CMakeLists.txt editor/*/CMakeLists.txt plugins/*/CMakeLists.txt
     bench/CMakeLists.txt fuzz/CMakeLists.txt)
foreach(list_file IN LISTS folders)
    cmake_path(GET list_file PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
