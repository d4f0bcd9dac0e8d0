# Apart from fiveline_os, since only the window needs it.
if(WIN32)
    file(GLOB sources CONFIGURE_DEPENDS windows/*.c)
    add_library(fiveline_os_desktop STATIC file_name.c ${sources})
    # uuid comes first: MinGW's oleacc offers IID_IAccessible too, as if it were a function.
    target_link_libraries(fiveline_os_desktop PUBLIC fiveline_os uuid ole32 oleaut32 oleacc shell32)
else()
    # Pango has loaded GIO already. Of xcb and Wayland only the headers are used: the library is
    # opened when a picture is first copied.
    pkg_check_modules(GIO REQUIRED IMPORTED_TARGET GLOBAL gio-2.0)
    pkg_check_modules(DISPLAYS REQUIRED xcb wayland-client)
    file(GLOB sources CONFIGURE_DEPENDS posix/*.c)
    add_library(fiveline_os_desktop STATIC file_name.c ${sources})
    target_link_libraries(fiveline_os_desktop PUBLIC fiveline_os PkgConfig::GIO)
    target_include_directories(fiveline_os_desktop SYSTEM PRIVATE ${DISPLAYS_INCLUDE_DIRS})
    target_compile_definitions(fiveline_os_desktop PRIVATE _GNU_SOURCE)

    pkg_check_modules(ATK REQUIRED IMPORTED_TARGET atk>=2.34 atk-bridge-2.0 gobject-2.0)
    file(GLOB sources CONFIGURE_DEPENDS posix/atk/*.c)
    fiveline_private_module(atk ${sources})
    target_link_libraries(fiveline_atk_module PRIVATE PkgConfig::ATK)
    target_compile_definitions(fiveline_atk_module PRIVATE
        $<TARGET_PROPERTY:fiveline_base,INTERFACE_COMPILE_DEFINITIONS>)
    add_dependencies(fiveline_os_desktop fiveline_atk_module)
endif()
