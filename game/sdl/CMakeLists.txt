pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_image)
pkg_check_modules(MIXER REQUIRED IMPORTED_TARGET SDL2_mixer)
# The programs have a plain main, so SDL's replacement for it is left out. So is the older
# _XOPEN_SOURCE that SDL2_mixer's dependencies ask for.
foreach(target PkgConfig::SDL PkgConfig::MIXER)
    foreach(property INTERFACE_COMPILE_OPTIONS INTERFACE_LINK_LIBRARIES INTERFACE_LINK_OPTIONS)
        get_target_property(items ${target} ${property})
        if(items)
            list(FILTER items EXCLUDE REGEX "SDL_main|SDL2main|mwindows|_XOPEN_SOURCE")
            set_target_properties(${target} PROPERTIES ${property} "${items}")
        endif()
    endforeach()
endforeach()

fiveline_private_module(mixer mixer/module.c)
target_link_libraries(fiveline_mixer_module PRIVATE PkgConfig::MIXER)
target_compile_definitions(fiveline_mixer_module PRIVATE SDL_MAIN_HANDLED)
# It calls only SDL, but Debian wants every library to name libc.
if(NOT WIN32)
    target_link_libraries(fiveline_mixer_module PRIVATE -Wl,--no-as-needed c -Wl,--as-needed)
endif()

add_library(fiveline_raster STATIC raster.c)
target_link_libraries(fiveline_raster PUBLIC fiveline_base PkgConfig::SDL)
target_compile_definitions(fiveline_raster PUBLIC SDL_MAIN_HANDLED)
add_subdirectory(decoder)

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/(main|raster)\\.c$")
add_library(fiveline_sdl STATIC ${sources})
target_link_libraries(fiveline_sdl PUBLIC fiveline_screens fiveline_services fiveline_text
    fiveline_raster)
target_compile_options(fiveline_sdl PRIVATE -fno-math-errno -ftree-vectorize)
add_dependencies(fiveline_sdl fiveline_mixer_module fiveline-decoder)

fiveline_program(fiveline main.c)
target_link_libraries(fiveline PRIVATE fiveline_sdl)
set_target_properties(fiveline PROPERTIES WIN32_EXECUTABLE ON)
