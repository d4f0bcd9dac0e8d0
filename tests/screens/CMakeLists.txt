add_library(ui_fixture STATIC coach.c fixture.c scenes.c)
target_link_libraries(ui_fixture PUBLIC fiveline_screens fiveline_text app_fixture)
fiveline_tests(ui_fixture)

add_executable(scene_pictures pictures.c)
target_link_libraries(scene_pictures PRIVATE ui_fixture fiveline_sdl PkgConfig::CMOCKA)
set_target_properties(scene_pictures PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_dependencies(scene_pictures catalogues fiveline)
