add_library(window_fixture STATIC fixture.c)
target_link_libraries(window_fixture PUBLIC fiveline_sdl app_fixture host_fixture)
fiveline_tests(window_fixture)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND AND NOT WIN32)
    add_test(NAME window_desktop COMMAND Python3::Interpreter -B
        ${CMAKE_CURRENT_SOURCE_DIR}/test_desktop.py)
    set_tests_properties(window_desktop PROPERTIES TIMEOUT 300
        ENVIRONMENT "FIVELINE_PREFIX=${PROJECT_BINARY_DIR}")
endif()
