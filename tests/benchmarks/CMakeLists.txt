add_executable(records_bench records.c)
target_link_libraries(records_bench PRIVATE fiveline_records fiveline_review)
set_target_properties(records_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

add_executable(plugins_bench plugins.c)
target_link_libraries(plugins_bench PRIVATE fiveline_host)
add_dependencies(plugins_bench host_rogue fiveline-plugin-host plugin_rookie)
set_target_properties(plugins_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

add_executable(even_openings even_openings.c)
target_link_libraries(even_openings PRIVATE fiveline_host)
add_dependencies(even_openings plugin_master)
set_target_properties(even_openings PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

add_executable(master_bench master.c)
target_link_libraries(master_bench PRIVATE fiveline_host fiveline_tactics fiveline_words)
add_dependencies(master_bench plugin_master)
set_target_properties(master_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

add_executable(sweep_bench sweep.c)
target_link_libraries(sweep_bench PRIVATE fiveline_sdl)
pkg_check_modules(BARE_SDL REQUIRED sdl2)
add_executable(bare_window bare_window.c)
target_compile_definitions(bare_window PRIVATE SDL_MAIN_HANDLED)
target_include_directories(bare_window SYSTEM PRIVATE ${BARE_SDL_INCLUDE_DIRS})
target_link_directories(bare_window PRIVATE ${BARE_SDL_LIBRARY_DIRS})
target_link_libraries(bare_window PRIVATE SDL2)
set_target_properties(sweep_bench bare_window PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

add_executable(study_bench study.c)
target_link_libraries(study_bench PRIVATE fiveline_sdl)
add_dependencies(study_bench plugin_master plugin_wood)
set_target_properties(study_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

add_executable(puzzles_bench puzzles.c)
target_link_libraries(puzzles_bench PRIVATE fiveline_learn)
set_target_properties(puzzles_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
