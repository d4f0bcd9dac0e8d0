file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(master_training STATIC ${sources})
target_link_libraries(master_training PUBLIC master_engine m)
target_compile_options(master_training PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3 -ffast-math>)

# For developers, so not installed.
add_executable(fiveline-train main.c)
target_link_libraries(fiveline-train PRIVATE master_training)
set_target_properties(fiveline-train PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
