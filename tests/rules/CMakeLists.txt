add_library(rules_test_support STATIC naive.c games.c judge.c)
target_link_libraries(rules_test_support PUBLIC fiveline_rules PkgConfig::CMOCKA)
fiveline_tests(rules_test_support)

add_executable(fouls_bench ${PROJECT_SOURCE_DIR}/tests/benchmarks/fouls.c)
target_link_libraries(fouls_bench PRIVATE fiveline_rules fiveline_base)
set_target_properties(fouls_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
