add_executable(os_actor actor.c)
target_link_libraries(os_actor PRIVATE fiveline_os)
add_library(os_sample MODULE sample.c)
set_target_properties(os_actor os_sample PROPERTIES PREFIX ""
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

fiveline_tests(fiveline_os)
add_dependencies(os_child os_actor)
add_dependencies(os_system os_sample)

if(UNIX)
    add_subdirectory(posix)
endif()
