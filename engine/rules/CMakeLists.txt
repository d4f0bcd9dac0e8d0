fiveline_library(rules)
