fiveline_library(store fiveline_os fiveline_rules PkgConfig::LIBCONFIG)
fiveline_data(default_settings . ${PROJECT_SOURCE_DIR}/config fiveline.cfg)
