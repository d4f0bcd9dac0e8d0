fiveline_tests(master_training solve_test_support)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND AND NOT WIN32)
    add_test(NAME master_commands
        COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_commands.py)
    set_tests_properties(master_commands PROPERTIES TIMEOUT 300 ENVIRONMENT
        "FIVELINE_CLI=$<TARGET_FILE:fiveline-cli>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli")
endif()
