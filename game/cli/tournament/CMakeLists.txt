fiveline_library(tournament fiveline_arena PkgConfig::JANSSON)
