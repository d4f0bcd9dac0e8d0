pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET GLOBAL libmicrohttpd)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET GLOBAL sqlite3>=3.35)
pkg_check_modules(CURL REQUIRED IMPORTED_TARGET GLOBAL libcurl>=7.68)

# What the window needs before it loads any of those.
add_library(fiveline_online_files STATIC invitation.c online_file.c player_name.c
    saved_online_list.c)
target_link_libraries(fiveline_online_files PUBLIC fiveline_os fiveline_rules)

file(GLOB sources CONFIGURE_DEPENDS server/*.c client/*.c)
add_library(fiveline_net STATIC api.c ${sources})
target_link_libraries(fiveline_net PUBLIC fiveline_host fiveline_online_files fiveline_words
    fiveline_os_network PkgConfig::MICROHTTPD PkgConfig::SQLITE PkgConfig::CURL PkgConfig::JANSSON)

# The window links only the loader, so those libraries cost it nothing until somebody plays online.
file(GLOB sources CONFIGURE_DEPENDS peer/*.c)
fiveline_private_module(online ${sources})
target_link_libraries(fiveline_online_module PRIVATE fiveline_net)

add_library(fiveline_online STATIC online_loader.c)
target_link_libraries(fiveline_online PUBLIC fiveline_online_files)
add_dependencies(fiveline_online fiveline_online_module)
