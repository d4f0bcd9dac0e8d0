fiveline_tests(fiveline_os_desktop)

# For tests/window/test_msaa.py.
add_executable(windows_reader reader.c)
target_link_libraries(windows_reader PRIVATE uuid ole32 oleaut32 oleacc)
set_target_properties(windows_reader PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
