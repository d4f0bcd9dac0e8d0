add_library(levels_test_support STATIC levels.c)
target_link_libraries(levels_test_support PUBLIC fiveline_levels fiveline_host fiveline_learn
    rules_test_support)
add_dependencies(levels_test_support plugin_rookie plugin_steady plugin_sharp plugin_master)
fiveline_tests(levels_test_support)

add_executable(levels_bench ${PROJECT_SOURCE_DIR}/tests/benchmarks/levels.c)
target_link_libraries(levels_bench PRIVATE levels_test_support)
set_target_properties(levels_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
