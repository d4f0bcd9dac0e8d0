add_library(review_shrug MODULE shrug.c)
add_library(review_test_support STATIC confirm.c)
target_link_libraries(review_test_support PUBLIC fiveline_review rules_test_support)

fiveline_tests(review_test_support)
foreach(test review_job review_coach)
    target_compile_definitions(${test} PRIVATE SHRUG_LIBRARY="$<TARGET_FILE:review_shrug>")
    add_dependencies(${test} review_shrug fiveline-plugin-host)
endforeach()

add_executable(coach_bench ${PROJECT_SOURCE_DIR}/tests/benchmarks/coach.c)
target_link_libraries(coach_bench PRIVATE review_test_support)
add_dependencies(coach_bench plugin_master)
set_target_properties(coach_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
