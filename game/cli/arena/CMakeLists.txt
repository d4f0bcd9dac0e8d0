fiveline_library(arena fiveline_host fiveline_records m)

set(openings ${PROJECT_SOURCE_DIR}/assets/openings)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${openings} ${openings}/*.txt)
fiveline_data(opening_books assets/openings ${openings} ${files})
add_dependencies(fiveline_arena opening_books)
