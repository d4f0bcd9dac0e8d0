add_library(i18n_oversize MODULE oversize.c)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND AND (CMAKE_CROSSCOMPILING OR NOT WIN32))
    add_test(NAME i18n_programs COMMAND Python3::Interpreter -B
        ${CMAKE_CURRENT_SOURCE_DIR}/test_programs.py ${PROJECT_BINARY_DIR}
        $<TARGET_FILE:i18n_oversize> ${CMAKE_CROSSCOMPILING_EMULATOR})
    set_tests_properties(i18n_programs PROPERTIES TIMEOUT 600)

    fiveline_tests(ui_fixture)
    add_dependencies(i18n_layout catalogues)
    add_test(NAME i18n_made_up_languages COMMAND Python3::Interpreter -B
        ${CMAKE_CURRENT_SOURCE_DIR}/pseudo.py ${CMAKE_CURRENT_BINARY_DIR}/locale)
    set_tests_properties(i18n_made_up_languages PROPERTIES FIXTURES_SETUP made_up_languages)
    set_tests_properties(i18n_layout PROPERTIES FIXTURES_REQUIRED made_up_languages TIMEOUT 900)
endif()
