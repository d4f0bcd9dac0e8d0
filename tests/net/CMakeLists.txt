add_library(net_sides STATIC sides.c)
target_link_libraries(net_sides PUBLIC fiveline_net fiveline_online PkgConfig::CMOCKA)
fiveline_tests(net_sides)

# These drive real processes with POSIX signals, and check replies with python3-jsonschema.
if(NOT WIN32)
    set(python python3)
    execute_process(COMMAND ${python} -c "import jsonschema" RESULT_VARIABLE missing ERROR_QUIET)
    if(missing)
        set(python /usr/bin/python3)
    endif()
    foreach(name api server clients terms)
        add_test(NAME net_${name} COMMAND ${python} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
        set_tests_properties(net_${name} PROPERTIES TIMEOUT 300
            ENVIRONMENT FIVELINE_CLI=$<TARGET_FILE:fiveline-cli>)
    endforeach()
endif()
