retake_editor_library(scripting PUBLIC retake_tools retake_script)
target_include_directories(retake_scripting SYSTEM PRIVATE ${Lua_INCLUDE_DIRS})
