# Each CODE.po here is compiled into share/fiveline/locale.
find_program(MSGFMT msgfmt REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS *.po)
set(catalogues)
foreach(translation IN LISTS translations)
    get_filename_component(code ${translation} NAME_WLE)
    set(folder ${FIVELINE_DATA_DIR}/locale/${code}/LC_MESSAGES)
    set(catalogue ${PROJECT_BINARY_DIR}/${folder}/fiveline.mo)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${translation}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/${folder}
        COMMAND ${MSGFMT} --check-format -o ${catalogue} ${translation} VERBATIM)
    install(FILES ${catalogue} DESTINATION ${folder})
    list(APPEND catalogues ${catalogue})
endforeach()
add_custom_target(catalogues ALL DEPENDS ${catalogues})
