fiveline_library(records fiveline_words fiveline_os)
file(GLOB_RECURSE formats CONFIGURE_DEPENDS formats/*.c edit/*.c)
target_sources(fiveline_records PRIVATE ${formats})
