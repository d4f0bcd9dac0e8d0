# These kill real processes with POSIX signals, and make Linux network namespaces.
find_package(Python3 COMPONENTS Interpreter)
if(WIN32 OR NOT Python3_FOUND)
    return()
endif()

add_executable(online_player player.c)
target_link_libraries(online_player PRIVATE services_fixture)
set_target_properties(online_player PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

foreach(name kills lossy)
    add_test(NAME online_${name} COMMAND Python3::Interpreter -B
        ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
    set_tests_properties(online_${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77
        ENVIRONMENT "FIVELINE_PREFIX=${PROJECT_BINARY_DIR}")
endforeach()
# Another test's window could take a killed host's port.
set_tests_properties(online_kills PROPERTIES RUN_SERIAL ON)
