set(here ${CMAKE_CURRENT_LIST_DIR})
set(out ${CMAKE_CURRENT_BINARY_DIR})
# Desktops pair a window with its entry and icon by this name.
set(app_id org.fiveline.Fiveline)

configure_file(${here}/${app_id}.metainfo.xml.in english.metainfo.xml @ONLY)
configure_file(${here}/control.in control @ONLY)
configure_file(${here}/changelog.in changelog @ONLY)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/po/*.po)
list(TRANSFORM translations REPLACE "^.*/([^/]*)\\.po$" "\\1" OUTPUT_VARIABLE languages)
list(JOIN languages " " languages)
# msgfmt wants the catalogues in a folder with a list of them.
file(CONFIGURE OUTPUT po/LINGUAS CONTENT "${languages}\n")
foreach(translation IN LISTS translations)
    get_filename_component(name ${translation} NAME)
    file(CREATE_LINK ${translation} ${out}/po/${name} SYMBOLIC)
endforeach()

# Writes `output`, which is `template` with every catalogue's translations. The rest goes to msgfmt.
function(fiveline_translated output template)
    add_custom_command(OUTPUT ${output} DEPENDS ${template} ${translations} VERBATIM
        COMMAND ${CMAKE_COMMAND} -E env --unset=LINGUAS GETTEXTDATADIRS=${here}
            ${MSGFMT} ${ARGN} --template=${template} -d po -o ${output})
endfunction()

fiveline_translated(${app_id}.metainfo.xml ${out}/english.metainfo.xml --xml --language=Fiveline)
fiveline_translated(mime.xml ${here}/mime.xml --xml --language=Fiveline)
fiveline_translated(${app_id}.desktop ${here}/${app_id}.desktop
    --desktop --keyword= --keyword=GenericName --keyword=Comment --keyword=Keywords)
add_custom_target(desktop_data ALL DEPENDS ${app_id}.metainfo.xml mime.xml ${app_id}.desktop)

install(FILES ${out}/${app_id}.metainfo.xml DESTINATION share/metainfo)
install(FILES ${out}/${app_id}.desktop DESTINATION share/applications)
install(FILES ${out}/mime.xml DESTINATION share/mime/packages RENAME fiveline.xml)
install(FILES ${icon} DESTINATION share/icons/hicolor/scalable/apps RENAME ${app_id}.svg)

if(RSVG_CONVERT)
    set(sizes 16 32 48 64 128 256)
    fiveline_draw_icons(icons ${sizes})
    add_custom_target(icons ALL DEPENDS ${icons})
    foreach(size IN LISTS sizes)
        install(FILES ${out}/icon-${size}.png
            DESTINATION share/icons/hicolor/${size}x${size}/apps RENAME ${app_id}.png)
    endforeach()
endif()

# The options in a manual page come from the program's own --help.
function(fiveline_manual program section)
    install(FILES ${here}/completion.bash
        DESTINATION share/bash-completion/completions RENAME ${program})
    if(CMAKE_CROSSCOMPILING)
        return()
    endif()
    set(page ${program}.${section})
    add_custom_command(OUTPUT ${page} DEPENDS ${program} ${here}/${page}.in ${here}/write-manual
        COMMAND ${here}/write-manual $<TARGET_FILE:${program}> ${here}/${page}.in ${out}/${page}
            ${PROJECT_VERSION} ${FIVELINE_RELEASE_DATE} VERBATIM)
    add_custom_target(manual_${program} ALL DEPENDS ${page})
    install(FILES ${out}/${page} DESTINATION share/man/man${section})
endfunction()

fiveline_manual(fiveline 6)
fiveline_manual(fiveline-cli 1)
fiveline_manual(pbrain-fiveline 1)
