# The weights become an array in the library, so there is no file to lose.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS weights.bin)
set(weights_source ${CMAKE_CURRENT_BINARY_DIR}/bundled_weights.c)
if(${CMAKE_CURRENT_SOURCE_DIR}/weights.bin IS_NEWER_THAN ${weights_source})
    file(READ weights.bin bytes HEX)
    string(REGEX REPLACE ".." "0x\\0," bytes "${bytes}")
    file(WRITE ${weights_source} "#include \"plugins/ai/master/network/bundled.h\"\n"
        "const unsigned char BUNDLED_WEIGHTS[] = {${bytes}};\n"
        "const size_t BUNDLED_WEIGHTS_SIZE = sizeof BUNDLED_WEIGHTS;\n")
endif()

file(GLOB sources CONFIGURE_DEPENDS network/*.c search/*.c)
add_library(master_engine STATIC ${sources} ${weights_source})
target_link_libraries(master_engine PUBLIC fiveline_tactics fiveline_os)
target_compile_options(master_engine PRIVATE $<$<CONFIG:Release>:-O3>)

fiveline_bundled_plugin(master master_engine fiveline_levels)

add_subdirectory(train)
