add_library(example_chalk MODULE ${PROJECT_SOURCE_DIR}/plugins/examples/theme/chalk.c)

add_library(theme_fixture STATIC fixture.c)
target_link_libraries(theme_fixture PUBLIC fiveline_theme PkgConfig::CMOCKA)
target_compile_definitions(theme_fixture INTERFACE
    CHALK_LIBRARY="$<TARGET_FILE:example_chalk>" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_dependencies(theme_fixture example_chalk plugin_wood plugin_night plugin_contrast plugin_folder)

fiveline_tests(theme_fixture)

if(NOT WIN32)
    add_test(NAME theme_commands COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_commands.py
        $<TARGET_FILE:fiveline-cli> $<TARGET_FILE:example_chalk>)
    add_test(NAME theme_art COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_art.py
        $<TARGET_FILE:fiveline-cli>)
endif()
