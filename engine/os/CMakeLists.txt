fiveline_library(os fiveline_base Threads::Threads ${CMAKE_DL_LIBS})

if(WIN32)
    file(GLOB sources CONFIGURE_DEPENDS windows/*.c)
    target_compile_definitions(fiveline_os PRIVATE WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
    target_link_libraries(fiveline_os PUBLIC bcrypt)
else()
    file(GLOB sources CONFIGURE_DEPENDS posix/*.c)
    target_compile_definitions(fiveline_os PRIVATE _GNU_SOURCE)
endif()
target_sources(fiveline_os PRIVATE ${sources})
set_source_files_properties(paths.c PROPERTIES COMPILE_DEFINITIONS
    "FIVELINE_BINDIR=\"${FIVELINE_BINDIR}\";FIVELINE_LIBDIR=\"${FIVELINE_LIBDIR}\"")

add_subdirectory(network)
add_subdirectory(desktop)
