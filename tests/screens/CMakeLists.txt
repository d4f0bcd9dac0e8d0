add_library(ui_fixture STATIC coach.c fixture.c scenes.c)
target_link_libraries(ui_fixture PUBLIC fiveline_screens fiveline_text app_fixture)
fiveline_tests(ui_fixture)
