add_library(app_fixture STATIC fixture.c puzzles.c study.c)
target_link_libraries(app_fixture PUBLIC fiveline_model PkgConfig::CMOCKA)
fiveline_tests(app_fixture)
