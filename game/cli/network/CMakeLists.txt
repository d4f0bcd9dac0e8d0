fiveline_private_module(network-commands module.c serve.c bot.c ../output.c)
target_link_libraries(fiveline_network-commands_module PRIVATE fiveline_net)
add_dependencies(fiveline-cli fiveline_network-commands_module)
