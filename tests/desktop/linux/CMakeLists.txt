fiveline_tests(fiveline_os_desktop)

add_executable(linux_copier copier.c)
target_link_libraries(linux_copier PRIVATE fiveline_sdl)
set_target_properties(linux_copier PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND)
    add_test(NAME linux_clipboard
        COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_clipboard.py)
    set_tests_properties(linux_clipboard PROPERTIES TIMEOUT 300 ENVIRONMENT
        "FIVELINE_PREFIX=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/window")
endif()
