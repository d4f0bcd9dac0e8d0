add_executable(records_bench records.c)
target_link_libraries(records_bench PRIVATE fiveline_records fiveline_review)
set_target_properties(records_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
