# What plugin authors build against: the header, a CMake package and a pkg-config file. They find
# each other by relative paths, so they serve from the build tree and from wherever it is unpacked.
include(CMakePackageConfigHelpers)

set(kit_package share/cmake/Fiveline)
file(GLOB_RECURSE kit_headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/plugins
    ${PROJECT_SOURCE_DIR}/plugins/include/*.h)
foreach(header IN LISTS kit_headers)
    configure_file(plugins/${header} ${header} COPYONLY)
endforeach()
configure_file(packaging/cmake/FivelineConfig.cmake ${kit_package}/FivelineConfig.cmake COPYONLY)
write_basic_package_version_file(${kit_package}/FivelineConfigVersion.cmake
    COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
configure_file(packaging/cmake/fiveline.pc.in share/pkgconfig/fiveline.pc @ONLY)

install(DIRECTORY ${PROJECT_BINARY_DIR}/include DESTINATION .)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/cmake ${PROJECT_BINARY_DIR}/share/pkgconfig
    DESTINATION share)
install(DIRECTORY DESTINATION ${FIVELINE_PRIVATE_DIR}/plugins)
install(DIRECTORY DESTINATION ${FIVELINE_DATA_DIR}/themes)
