add_library(window_fixture STATIC fixture.c)
target_link_libraries(window_fixture PUBLIC fiveline_sdl app_fixture host_fixture)
fiveline_tests(window_fixture)
add_dependencies(window_language catalogues)

find_package(Python3 COMPONENTS Interpreter)

# window_script(NAME SCRIPT [CLASS])
function(window_script name script)
    add_test(NAME window_${name} COMMAND Python3::Interpreter -B
        ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
    set_tests_properties(window_${name} PROPERTIES TIMEOUT 600
        ENVIRONMENT "FIVELINE_PREFIX=${PROJECT_BINARY_DIR}")
endfunction()

if(Python3_FOUND AND NOT WIN32)
    window_script(clipboard test_clipboard.py)
    window_script(desktop test_desktop.py)
    window_script(keyboards test_keyboards.py)
    window_script(scaling test_scaling.py X11)
    window_script(wayland test_scaling.py Wayland)
    # The system's own Python is the one that has AT-SPI's bindings.
    add_test(NAME window_atspi COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_atspi.py)
    set_tests_properties(window_atspi PROPERTIES TIMEOUT 600
        ENVIRONMENT "FIVELINE_PREFIX=${PROJECT_BINARY_DIR}")
elseif(Python3_FOUND AND CMAKE_CROSSCOMPILING)
    window_script(scaling test_scaling.py Windows)
    window_script(msaa test_msaa.py)
endif()
