add_library(rules_test_support STATIC naive.c games.c)
target_link_libraries(rules_test_support PUBLIC fiveline_rules PkgConfig::CMOCKA)
fiveline_tests(rules_test_support)
