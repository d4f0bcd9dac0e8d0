fiveline_library(arena fiveline_host fiveline_records m)
