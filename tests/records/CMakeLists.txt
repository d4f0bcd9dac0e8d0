fiveline_tests(fiveline_records)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND AND NOT WIN32)
    add_test(NAME records_cli
        COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_cli.py)
    set_tests_properties(records_cli PROPERTIES TIMEOUT 300
        ENVIRONMENT "FIVELINE_CLI=$<TARGET_FILE:fiveline-cli>")
endif()
