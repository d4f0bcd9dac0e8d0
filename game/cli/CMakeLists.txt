add_subdirectory(arena)
add_subdirectory(tournament)

file(GLOB sources CONFIGURE_DEPENDS *.c)
fiveline_program(fiveline-cli ${sources})
target_link_libraries(fiveline-cli PRIVATE
    fiveline_host
    fiveline_learn
    fiveline_arena
    fiveline_tournament
    fiveline_learn
    fiveline_os
    fiveline_records
    fiveline_review
    fiveline_rules
    fiveline_tactics
    fiveline_store
    PkgConfig::JANSSON)

add_subdirectory(network)
add_subdirectory(pbrain)
