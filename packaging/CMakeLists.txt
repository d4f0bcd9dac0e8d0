# Package formats demand these two. The defaults lie in a domain that is reserved for examples.
set(FIVELINE_HOMEPAGE https://fiveline.example CACHE STRING "Where the project is published")
set(FIVELINE_MAINTAINER "The Fiveline project <packages@fiveline.example>" CACHE STRING
    "Who answers for the packages")

set(icon ${PROJECT_SOURCE_DIR}/assets/icon.svg)
find_program(RSVG_CONVERT rsvg-convert)

# Draws the icon at each size, as icon-SIZE.png, and lists the files in `result`.
function(fiveline_draw_icons result)
    set(files)
    foreach(size IN LISTS ARGN)
        set(file ${CMAKE_CURRENT_BINARY_DIR}/icon-${size}.png)
        add_custom_command(OUTPUT ${file} DEPENDS ${icon} VERBATIM
            COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o ${file} ${icon})
        list(APPEND files ${file})
    endforeach()
    set(${result} ${files} PARENT_SCOPE)
endfunction()

file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/version ${PROJECT_VERSION})
install(CODE "set(source [[${PROJECT_SOURCE_DIR}]])")
install(SCRIPT cmake/InstallManual.cmake)

if(WIN32)
    include(windows/Windows.cmake)
else()
    include(linux/Linux.cmake)
endif()
