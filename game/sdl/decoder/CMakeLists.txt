pkg_check_modules(GLYPHS REQUIRED IMPORTED_TARGET freetype2 harfbuzz)

add_executable(fiveline-decoder main.c font_trial.c samples.c)
target_link_libraries(fiveline-decoder PRIVATE fiveline_raster fiveline_host PkgConfig::MIXER
    PkgConfig::GLYPHS)
set_target_properties(fiveline-decoder PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${FIVELINE_PRIVATE_DIR})
install(TARGETS fiveline-decoder RUNTIME DESTINATION ${FIVELINE_PRIVATE_DIR})
