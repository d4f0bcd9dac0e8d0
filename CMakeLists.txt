cmake_minimum_required(VERSION 3.18)
project(Fiveline VERSION 1.0.0 LANGUAGES C)

option(FIVELINE_TESTS "Build the tests and benchmarks" ON)
option(FIVELINE_WERROR "Treat warnings as errors" OFF)
option(FIVELINE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

include(packaging/cmake/Compiler.cmake)
include(packaging/cmake/Targets.cmake)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBCONFIG REQUIRED IMPORTED_TARGET libconfig)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

fiveline_add_subdirectories(engine)
fiveline_add_subdirectories(plugins/ai)
fiveline_add_subdirectories(plugins/themes)
fiveline_add_subdirectories(game)

if(FIVELINE_TESTS)
    enable_testing()
    pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
    fiveline_add_subdirectories(tests)
endif()
