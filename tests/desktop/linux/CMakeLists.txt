fiveline_tests(fiveline_os_desktop)

# For tests/window/test_clipboard.py.
add_executable(linux_copier copier.c)
target_link_libraries(linux_copier PRIVATE fiveline_sdl)
set_target_properties(linux_copier PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
