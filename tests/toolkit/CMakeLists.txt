add_library(toolkit_fixture STATIC fixture.c)
target_link_libraries(toolkit_fixture PUBLIC fiveline_toolkit PkgConfig::CMOCKA)
fiveline_tests(toolkit_fixture)
