set(here ${CMAKE_CURRENT_LIST_DIR})
set(out ${CMAKE_CURRENT_BINARY_DIR})

find_program(ICOTOOL icotool REQUIRED)
fiveline_draw_icons(small 16 24 32 48 64)
fiveline_draw_icons(large 256)
add_custom_command(OUTPUT fiveline.ico DEPENDS ${small} ${large} VERBATIM
    COMMAND ${ICOTOOL} --create --output fiveline.ico ${small} --raw ${large})
add_custom_target(icons DEPENDS fiveline.ico)
configure_file(${here}/fiveline.manifest.in fiveline.manifest @ONLY)

# Gives a program its icon, version details and manifest.
function(fiveline_resources program description)
    configure_file(${here}/program.rc.in ${program}.rc @ONLY)
    add_custom_command(OUTPUT ${program}.res.o VERBATIM
        DEPENDS ${out}/${program}.rc ${out}/fiveline.manifest fiveline.ico
        COMMAND ${CMAKE_RC_COMPILER} ${program}.rc ${program}.res.o)
    add_custom_target(resources_${program} DEPENDS ${program}.res.o)
    add_dependencies(resources_${program} icons)
    add_dependencies(${program} resources_${program})
    target_link_options(${program} PRIVATE ${out}/${program}.res.o)
    set_property(TARGET ${program} APPEND PROPERTY LINK_DEPENDS ${out}/${program}.res.o)
endfunction()

fiveline_resources(fiveline "Fiveline")
fiveline_resources(fiveline-cli "Fiveline command line")
fiveline_resources(pbrain-fiveline "Fiveline Gomocup engine")
fiveline_resources(fiveline-plugin-host "Fiveline plugin host")
fiveline_resources(fiveline-decoder "Fiveline theme decoder")

fiveline_data(fonts fonts /usr/share/fonts/opentype/inter Inter-Regular.otf Inter-SemiBold.otf)

# So that the programs and tests run from the build tree: Windows looks for DLLs beside the program.
file(GLOB libraries CONFIGURE_DEPENDS ${FIVELINE_WINDOWS_LIBRARIES}/bin/*.dll)
foreach(folder bin test-bin ${FIVELINE_PRIVATE_DIR})
    file(COPY ${libraries} DESTINATION ${PROJECT_BINARY_DIR}/${folder})
endforeach()
