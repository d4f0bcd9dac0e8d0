fiveline_library(app fiveline_host fiveline_online fiveline_records fiveline_review fiveline_store
    fiveline_theme)
