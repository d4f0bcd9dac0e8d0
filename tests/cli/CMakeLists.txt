add_library(arena_faulty MODULE faulty.c)
target_link_libraries(arena_faulty PRIVATE fiveline_os)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND AND NOT WIN32)
    foreach(name commands arena master terminal sharing tournament train)
        add_test(NAME cli_${name}
            COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
        set_tests_properties(cli_${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
            "FIVELINE_CLI=$<TARGET_FILE:fiveline-cli>;FAULTY=$<TARGET_FILE:arena_faulty>")
    endforeach()
    set_property(TEST cli_train APPEND PROPERTY ENVIRONMENT "TRAIN=$<TARGET_FILE:fiveline-train>")
endif()
