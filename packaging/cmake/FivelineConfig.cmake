# find_package(Fiveline) gives:
#   Fiveline::plugin      the header <fiveline/plugin.h>; there is nothing to link
#   Fiveline_PLUGIN_DIR   the system-wide folder for plugins
#   Fiveline_THEME_DIR    the system-wide folder for themes
get_filename_component(_fiveline_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(Fiveline_PLUGIN_DIR "${_fiveline_prefix}/lib/fiveline/plugins")
set(Fiveline_THEME_DIR "${_fiveline_prefix}/share/fiveline/themes")

if(NOT TARGET Fiveline::plugin)
    add_library(Fiveline::plugin INTERFACE IMPORTED)
    set_target_properties(Fiveline::plugin PROPERTIES
        INTERFACE_INCLUDE_DIRECTORIES "${_fiveline_prefix}/include")
endif()
unset(_fiveline_prefix)
