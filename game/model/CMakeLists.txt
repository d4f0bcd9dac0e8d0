fiveline_library(model fiveline_host fiveline_records fiveline_review fiveline_store fiveline_theme
    fiveline_words)
