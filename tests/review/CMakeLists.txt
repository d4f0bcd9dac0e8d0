add_library(review_shrug MODULE shrug.c)
add_library(review_test_support STATIC confirm.c)
target_link_libraries(review_test_support PUBLIC fiveline_review rules_test_support)

fiveline_tests(review_test_support)
foreach(test review_job review_coach)
    target_compile_definitions(${test} PRIVATE SHRUG_LIBRARY="$<TARGET_FILE:review_shrug>")
    add_dependencies(${test} review_shrug fiveline-plugin-host)
endforeach()
