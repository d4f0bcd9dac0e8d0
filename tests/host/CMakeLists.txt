add_library(host_rogue MODULE rogue.c)
target_link_libraries(host_rogue PRIVATE fiveline_os)
add_library(host_scholar MODULE scholar.c)
# So that the starting point gets our warnings, and the linter its flags.
add_library(host_starter MODULE ${PROJECT_SOURCE_DIR}/plugins/examples/ai/ai.c)
add_executable(host_rogue_engine rogue_engine.c)
target_link_libraries(host_rogue_engine PRIVATE fiveline_os)
add_executable(host_reporting_engine reporting_engine.c)
target_link_libraries(host_reporting_engine PRIVATE fiveline_os)
set_target_properties(host_reporting_engine host_rogue host_scholar host_rogue_engine PROPERTIES PREFIX ""
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

add_library(host_fixture STATIC fixture.c)
target_link_libraries(host_fixture PUBLIC fiveline_host PkgConfig::CMOCKA)
add_dependencies(host_fixture host_rogue host_scholar host_rogue_engine
    fiveline-plugin-host fiveline-decoder plugin_rookie plugin_steady plugin_sharp plugin_master
    plugin_wood plugin_night plugin_contrast plugin_folder)
fiveline_tests(host_fixture)
add_dependencies(host_lines host_reporting_engine)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND AND NOT WIN32)
    foreach(name commands authoring)
        add_test(NAME host_${name}
            COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
        set_tests_properties(host_${name} PROPERTIES TIMEOUT 300
            ENVIRONMENT "FIVELINE_PREFIX=${PROJECT_BINARY_DIR}")
    endforeach()
endif()
