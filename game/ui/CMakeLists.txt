fiveline_library(ui fiveline_app m)
