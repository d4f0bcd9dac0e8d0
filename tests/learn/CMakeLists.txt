fiveline_tests(fiveline_learn)

# Showing that a lesson's position has no win takes the solver all its nodes, some seventy times,
# which is a minute under the sanitizers. This test gets a plain solver; the others sanitize it.
if(FIVELINE_SANITIZE)
    file(GLOB solver_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/tactics/*.c)
    add_library(plain_solver OBJECT ${solver_sources})
    target_compile_options(plain_solver PRIVATE -O2 -fno-sanitize=all)
    target_link_libraries(plain_solver PRIVATE fiveline_rules)
    target_link_libraries(learn_lessons PRIVATE plain_solver)
endif()
