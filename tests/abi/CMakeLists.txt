# v1/ is the plugin header as it was released. It never changes: what was built with it must work
# for ever. Forced in first, its guard keeps today's header out.
set(frozen -include ${CMAKE_CURRENT_SOURCE_DIR}/v1/fiveline/plugin.h)

add_library(abi_theme MODULE ${PROJECT_SOURCE_DIR}/plugins/examples/theme/chalk.c)
add_library(abi_rogue MODULE ${PROJECT_SOURCE_DIR}/tests/host/rogue.c)
target_link_libraries(abi_rogue PRIVATE fiveline_os)
target_compile_definitions(abi_rogue PRIVATE ROGUE_ID_MARK="frozen")
set_target_properties(abi_theme abi_rogue PROPERTIES PREFIX ""
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_library(abi_frozen_layout STATIC frozen_layout.c)
foreach(target abi_theme abi_rogue)
    target_compile_options(${target} PRIVATE ${frozen})
endforeach()

add_dependencies(abi_frozen_layout abi_theme abi_rogue)
fiveline_tests(abi_frozen_layout host_fixture)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND AND NOT WIN32)
    add_test(NAME abi_exports COMMAND Python3::Interpreter -B
        ${CMAKE_CURRENT_SOURCE_DIR}/test_exports.py)
    set_tests_properties(abi_exports PROPERTIES ENVIRONMENT
        "FIVELINE_PREFIX=${PROJECT_BINARY_DIR};CC=${CMAKE_C_COMPILER};NM=${CMAKE_NM}")
endif()
