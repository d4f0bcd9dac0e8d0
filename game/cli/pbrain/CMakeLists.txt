fiveline_program(pbrain-fiveline main.c session.c)
target_link_libraries(pbrain-fiveline PRIVATE fiveline_host)
