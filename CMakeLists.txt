cmake_minimum_required(VERSION 3.18)
project(Fiveline VERSION 1.0.0 LANGUAGES C)
set(FIVELINE_RELEASE_DATE 2026-12-25)

option(FIVELINE_WERROR "Treat warnings as errors" OFF)
option(FIVELINE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(FIVELINE_TARBALL "Also build the programs as the tarball needs them" OFF)

include(packaging/cmake/Compiler.cmake)
include(packaging/cmake/Targets.cmake)
include(packaging/cmake/PluginKit.cmake)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBCONFIG REQUIRED IMPORTED_TARGET libconfig)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

fiveline_add_subdirectories(engine)
fiveline_add_subdirectories(plugins/ai)
fiveline_add_subdirectories(plugins/themes)
fiveline_add_subdirectories(game)
add_subdirectory(assets/po)
add_subdirectory(packaging)
fiveline_product_target()

add_custom_target(po-template COMMAND ./extract fiveline.pot
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/assets/po)

pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(NOT DEFINED FIVELINE_TESTS AND NOT CMOCKA_FOUND)
    message(STATUS "The tests are left out, for want of cmocka")
elseif(NOT DEFINED FIVELINE_TESTS OR FIVELINE_TESTS)
    pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
    enable_testing()
    fiveline_add_subdirectories(tests)
endif()
