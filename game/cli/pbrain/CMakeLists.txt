fiveline_program(pbrain-fiveline main.c conversation.c)
target_link_libraries(pbrain-fiveline PRIVATE fiveline_host)
