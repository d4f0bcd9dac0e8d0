# For Windows, from Linux with MinGW-w64:
#   cmake -B build-windows -DCMAKE_TOOLCHAIN_FILE=windows.cmake && cmake --build build-windows
cmake_minimum_required(VERSION 3.16)
project(starter LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

# To build against another Fiveline, pass -DCMAKE_PREFIX_PATH=ITS_FOLDER.
find_package(Fiveline 1 REQUIRED)

add_library(plugin MODULE ai.c)
target_link_libraries(plugin PRIVATE Fiveline::plugin)
set_target_properties(plugin PROPERTIES OUTPUT_NAME ${PROJECT_NAME} PREFIX "" C_STANDARD 11
    CXX_STANDARD 17 C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)
if(MINGW)
    # So that it needs none of the compiler's DLLs.
    target_link_options(plugin PRIVATE -static)
elseif(NOT WIN32)
    # A function that is missing then fails the build, and not the loading.
    target_link_libraries(plugin PRIVATE m)
    target_link_options(plugin PRIVATE LINKER:--no-undefined)
endif()

# "cmake --install build" puts the library into your own plugins folder.
if(WIN32)
    file(TO_CMAKE_PATH "$ENV{APPDATA}/Fiveline/plugins" plugins)
    # Windows cannot replace a library that is in use, but it can rename one.
    set(installed "${plugins}/${PROJECT_NAME}.dll")
    install(CODE "if(EXISTS [[${installed}]])
        file(RENAME [[${installed}]] [[${installed}.old]])
    endif()")
elseif(IS_ABSOLUTE "$ENV{XDG_DATA_HOME}")
    set(plugins "$ENV{XDG_DATA_HOME}/fiveline/plugins")
else()
    set(plugins "$ENV{HOME}/.local/share/fiveline/plugins")
endif()
install(TARGETS plugin DESTINATION "${plugins}")
