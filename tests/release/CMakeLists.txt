fiveline_tests(fiveline_store fiveline_records)
target_compile_definitions(release_values PRIVATE FROZEN="${CMAKE_CURRENT_SOURCE_DIR}/v1")

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND AND NOT WIN32)
    foreach(name programs window)
        add_test(NAME release_${name} COMMAND Python3::Interpreter -B
            ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
        set_tests_properties(release_${name} PROPERTIES TIMEOUT 300
            ENVIRONMENT "FIVELINE_PREFIX=${PROJECT_BINARY_DIR}")
    endforeach()
endif()
