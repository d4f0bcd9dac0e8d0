pkg_check_modules(GLYPHS REQUIRED IMPORTED_TARGET freetype2 harfbuzz)

fiveline_private_program(fiveline-decoder main.c font_trial.c samples.c)
target_link_libraries(fiveline-decoder PRIVATE fiveline_raster fiveline_host PkgConfig::MIXER
    PkgConfig::GLYPHS)
