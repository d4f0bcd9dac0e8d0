# What plugin authors build against: the header, a CMake package and a pkg-config file. They find
# each other by relative paths, so they serve from the build tree and from wherever it is unpacked.
include(CMakePackageConfigHelpers)

function(fiveline_write_kit root private_dir)
    set(package ${root}/share/cmake/Fiveline)
    configure_file(packaging/cmake/FivelineConfig.cmake.in ${package}/FivelineConfig.cmake @ONLY)
    write_basic_package_version_file(${package}/FivelineConfigVersion.cmake
        COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
    configure_file(packaging/cmake/fiveline.pc.in ${root}/share/pkgconfig/fiveline.pc @ONLY)
endfunction()

file(GLOB_RECURSE kit_headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/plugins
    ${PROJECT_SOURCE_DIR}/plugins/include/*.h)
foreach(header IN LISTS kit_headers)
    configure_file(plugins/${header} ${header} COPYONLY)
endforeach()
fiveline_write_kit(${PROJECT_BINARY_DIR} ${FIVELINE_PRIVATE_DIR})
fiveline_write_kit(${PROJECT_BINARY_DIR}/packaging/kit ${FIVELINE_INSTALLED_PRIVATE_DIR})

install(DIRECTORY ${PROJECT_BINARY_DIR}/include ${PROJECT_BINARY_DIR}/packaging/kit/share
    DESTINATION .)
install(DIRECTORY DESTINATION ${FIVELINE_INSTALLED_PRIVATE_DIR}/plugins)
install(DIRECTORY DESTINATION ${FIVELINE_DATA_DIR}/themes)
