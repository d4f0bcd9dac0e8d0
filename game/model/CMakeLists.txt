fiveline_library(model fiveline_host fiveline_records fiveline_review fiveline_store fiveline_theme
    fiveline_learn fiveline_tactics fiveline_words)
file(GLOB parts CONFIGURE_DEPENDS learn/*.c study/*.c)
target_sources(fiveline_model PRIVATE ${parts})
