fiveline_library(toolkit fiveline_theme m)
