pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET GLOBAL libmicrohttpd)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET GLOBAL sqlite3>=3.35)
pkg_check_modules(CURL REQUIRED IMPORTED_TARGET GLOBAL libcurl>=7.68)

file(GLOB sources CONFIGURE_DEPENDS server/*.c client/*.c)
add_library(fiveline_net STATIC invitation.c ${sources})
target_link_libraries(fiveline_net PUBLIC fiveline_host fiveline_rules fiveline_os_network
    PkgConfig::MICROHTTPD PkgConfig::SQLITE PkgConfig::CURL PkgConfig::JANSSON)

# The window links only the loader, so those libraries cost it nothing until somebody plays online.
file(GLOB sources CONFIGURE_DEPENDS session/*.c)
add_library(fiveline_online_module MODULE ${sources})
target_link_libraries(fiveline_online_module PRIVATE fiveline_net)
set_target_properties(fiveline_online_module PROPERTIES PREFIX "" OUTPUT_NAME fiveline-online
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${FIVELINE_PRIVATE_DIR})
install(TARGETS fiveline_online_module LIBRARY DESTINATION ${FIVELINE_PRIVATE_DIR})

add_library(fiveline_online STATIC online.c)
target_link_libraries(fiveline_online PUBLIC fiveline_os fiveline_rules)
add_dependencies(fiveline_online fiveline_online_module)
