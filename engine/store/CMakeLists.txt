fiveline_library(store fiveline_os fiveline_rules fiveline_words PkgConfig::LIBCONFIG m)
fiveline_data(default_settings . ${PROJECT_SOURCE_DIR}/config fiveline.cfg)
