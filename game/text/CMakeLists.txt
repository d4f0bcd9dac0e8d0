pkg_check_modules(PANGO REQUIRED IMPORTED_TARGET GLOBAL pangoft2>=1.50 fontconfig freetype2 harfbuzz)
fiveline_library(text fiveline_toolkit fiveline_os PkgConfig::PANGO)
