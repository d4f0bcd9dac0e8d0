file(GLOB sources CONFIGURE_DEPENDS network/*.c search/*.c)
add_library(master_engine STATIC ${sources})
target_link_libraries(master_engine PUBLIC fiveline_tactics fiveline_os)
target_compile_options(master_engine PRIVATE $<$<CONFIG:Release>:-O3>)
if(WIN32)
    # GCC does not align the stack for wide vectors there.
    target_compile_options(master_engine PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

fiveline_bundled_plugin(master master_engine fiveline_levels)

# The networks lie beside the library.
file(GLOB networks CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} networks/*.weights)
foreach(network IN LISTS networks)
    configure_file(${network} ${PROJECT_BINARY_DIR}/${FIVELINE_BUNDLED_DIR}/${network} COPYONLY)
endforeach()
install(FILES ${networks} DESTINATION ${FIVELINE_INSTALLED_PRIVATE_DIR}/bundled/networks)

add_subdirectory(puzzles)
add_subdirectory(train)
