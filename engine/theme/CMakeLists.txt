fiveline_library(theme fiveline_os m)
