add_library(i18n_oversize MODULE oversize.c)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND AND (CMAKE_CROSSCOMPILING OR NOT WIN32))
    add_test(NAME i18n_programs COMMAND Python3::Interpreter -B
        ${CMAKE_CURRENT_SOURCE_DIR}/test_programs.py ${PROJECT_BINARY_DIR}
        $<TARGET_FILE:i18n_oversize> ${CMAKE_CROSSCOMPILING_EMULATOR})
    set_tests_properties(i18n_programs PROPERTIES TIMEOUT 600)
endif()
