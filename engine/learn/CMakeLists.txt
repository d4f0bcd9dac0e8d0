fiveline_library(learn fiveline_store fiveline_records fiveline_tactics fiveline_words m)

fiveline_embed(puzzles_source ${PROJECT_SOURCE_DIR}/assets/puzzles.txt BUNDLED_PUZZLES)
target_sources(fiveline_learn PRIVATE ${puzzles_source})

add_dependencies(fiveline_learn theme_assets) # which copies the lessons too
