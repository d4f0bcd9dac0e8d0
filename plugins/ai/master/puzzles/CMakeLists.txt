# For developers, so not installed.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(fiveline-puzzles ${sources})
target_link_libraries(fiveline-puzzles PRIVATE fiveline_learn master_engine)
set_target_properties(fiveline-puzzles PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
