add_library(ui_fixture STATIC fixture.c)
target_link_libraries(ui_fixture PUBLIC fiveline_screens app_fixture)
fiveline_tests(ui_fixture)
