fiveline_library(toolkit fiveline_theme fiveline_base m)
