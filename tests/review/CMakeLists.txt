add_library(review_shrug MODULE shrug.c)

fiveline_tests(fiveline_review)
target_compile_definitions(review_job PRIVATE SHRUG_LIBRARY="$<TARGET_FILE:review_shrug>")
add_dependencies(review_job review_shrug fiveline-plugin-host)
