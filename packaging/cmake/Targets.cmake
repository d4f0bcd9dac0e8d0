# The build tree has the shape of a default installation, so the programs find their files the same
# way in both.
set(FIVELINE_PRIVATE_DIR lib/fiveline)
set(FIVELINE_BUNDLED_DIR ${FIVELINE_PRIVATE_DIR}/bundled)
set(FIVELINE_DATA_DIR share/fiveline)

# Sets FIVELINE_NAME to CMAKE_INSTALL_NAME, relative to the prefix so that the result can be moved.
# GNUInstallDirs is not included, since its default would move the plugins' folder on some systems.
function(fiveline_install_folder name default)
    set(CMAKE_INSTALL_${name} ${default} CACHE STRING "A folder under the prefix")
    get_filename_component(folder "${CMAKE_INSTALL_${name}}" ABSOLUTE
        BASE_DIR "${CMAKE_INSTALL_PREFIX}")
    file(RELATIVE_PATH folder "${CMAKE_INSTALL_PREFIX}" "${folder}")
    if(folder MATCHES "^(\\.\\.(/|$)|$)")
        message(FATAL_ERROR "CMAKE_INSTALL_${name} (${CMAKE_INSTALL_${name}}) must lie under "
            "CMAKE_INSTALL_PREFIX (${CMAKE_INSTALL_PREFIX})")
    endif()
    set(FIVELINE_${name} ${folder} PARENT_SCOPE)
endfunction()

fiveline_install_folder(BINDIR bin)
fiveline_install_folder(LIBDIR lib)
set(FIVELINE_INSTALLED_PRIVATE_DIR ${FIVELINE_LIBDIR}/fiveline)

function(fiveline_add_subdirectories parent)
    file(GLOB lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${parent}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()

function(fiveline_targets_below folder result)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    get_directory_property(children DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(child IN LISTS children)
        fiveline_targets_below(${child} more)
        list(APPEND targets ${more})
    endforeach()
    set(${result} ${targets} PARENT_SCOPE)
endfunction()

# The target `product`: everything that has been defined so far, which is all that is installed.
function(fiveline_product_target)
    fiveline_targets_below(${PROJECT_SOURCE_DIR} targets)
    add_custom_target(product)
    add_dependencies(product ${targets})
endfunction()

# fiveline_library(NAME [LIBRARY...]): every .c file of this folder, as fiveline_NAME.
function(fiveline_library name)
    file(GLOB sources CONFIGURE_DEPENDS *.c)
    add_library(fiveline_${name} STATIC ${sources})
    target_link_libraries(fiveline_${name} PUBLIC ${ARGN})
endfunction()

# fiveline_tarball_program(NAME DESTINATION SOURCE...): the program again, as a module and a loader
# (see loader.c). The component `tarball` installs them over it.
function(fiveline_tarball_program name destination)
    if(NOT FIVELINE_TARBALL)
        return()
    endif()
    add_library(${name}_module MODULE ${ARGN})
    target_link_libraries(${name}_module PRIVATE $<TARGET_PROPERTY:${name},LINK_LIBRARIES>)
    target_compile_definitions(${name}_module PRIVATE $<TARGET_PROPERTY:${name},COMPILE_DEFINITIONS>)
    target_link_options(${name}_module PRIVATE LINKER:--no-undefined
        LINKER:--version-script=${PROJECT_SOURCE_DIR}/packaging/cmake/program.map)
    set_target_properties(${name}_module PROPERTIES PREFIX "" OUTPUT_NAME ${name}
        C_VISIBILITY_PRESET default)

    add_executable(${name}_loader ${PROJECT_SOURCE_DIR}/packaging/linux/loader.c)
    target_link_libraries(${name}_loader PRIVATE ${CMAKE_DL_LIBS})
    target_compile_definitions(${name}_loader PRIVATE PROGRAM="${name}.so")
    set_target_properties(${name}_loader PROPERTIES OUTPUT_NAME ${name}
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/packaging/loaders)
    install(TARGETS ${name}_loader DESTINATION ${destination} COMPONENT tarball EXCLUDE_FROM_ALL)
    install(TARGETS ${name}_module DESTINATION ${FIVELINE_INSTALLED_PRIVATE_DIR}/libraries
        COMPONENT tarball EXCLUDE_FROM_ALL)
endfunction()

# fiveline_program(NAME SOURCE...): a program in bin/.
function(fiveline_program name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    install(TARGETS ${name} RUNTIME DESTINATION ${FIVELINE_BINDIR})
    fiveline_tarball_program(${name} ${FIVELINE_BINDIR} ${ARGN})
endfunction()

# fiveline_private_program(NAME SOURCE...): a program in lib/fiveline/, which only ours start.
function(fiveline_private_program name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${FIVELINE_PRIVATE_DIR})
    install(TARGETS ${name} RUNTIME DESTINATION ${FIVELINE_INSTALLED_PRIVATE_DIR})
    fiveline_tarball_program(${name} ${FIVELINE_INSTALLED_PRIVATE_DIR} ${ARGN})
endfunction()

# fiveline_private_module(NAME SOURCE...): fiveline_NAME_module, for private_module_load.
function(fiveline_private_module name)
    add_library(fiveline_${name}_module MODULE ${ARGN})
    set_target_properties(fiveline_${name}_module PROPERTIES PREFIX "" OUTPUT_NAME fiveline-${name}
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${FIVELINE_PRIVATE_DIR})
    install(TARGETS fiveline_${name}_module LIBRARY DESTINATION ${FIVELINE_INSTALLED_PRIVATE_DIR})
endfunction()

# fiveline_bundled_plugin(ID [LIBRARY...]): every .c file of this folder, as plugin_ID.
function(fiveline_bundled_plugin id)
    file(GLOB sources CONFIGURE_DEPENDS *.c)
    add_library(plugin_${id} MODULE ${sources})
    target_link_libraries(plugin_${id} PRIVATE ${ARGN})
    set_target_properties(plugin_${id} PROPERTIES PREFIX "" OUTPUT_NAME ${id}
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${FIVELINE_BUNDLED_DIR})
    # Otherwise the linker also exports its own symbols, such as _end, if a library does.
    if(NOT WIN32)
        target_link_options(plugin_${id} PRIVATE
            "-Wl,--version-script=${PROJECT_SOURCE_DIR}/packaging/cmake/plugin.map")
        # Debian wants the C library named even by one that calls only GLib.
        target_link_libraries(plugin_${id} PRIVATE -Wl,--no-as-needed c)
    endif()
    install(TARGETS plugin_${id} LIBRARY DESTINATION ${FIVELINE_INSTALLED_PRIVATE_DIR}/bundled)
endfunction()

# fiveline_data(TARGET DESTINATION BASE FILE...): copies files, named relative to BASE, into
# share/fiveline/DESTINATION.
function(fiveline_data target destination base)
    set(copies)
    foreach(file IN LISTS ARGN)
        set(relative ${FIVELINE_DATA_DIR}/${destination}/${file})
        get_filename_component(folder ${relative} DIRECTORY)
        add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/${relative} DEPENDS ${base}/${file}
            COMMAND ${CMAKE_COMMAND} -E copy ${base}/${file} ${PROJECT_BINARY_DIR}/${relative})
        list(APPEND copies ${PROJECT_BINARY_DIR}/${relative})
        install(FILES ${base}/${file} DESTINATION ${folder})
    endforeach()
    add_custom_target(${target} ALL DEPENDS ${copies})
endfunction()

# fiveline_embed(RESULT FILE NAME): sets RESULT to a source that holds the file's text as the array
# NAME, ending in a zero.
function(fiveline_embed result file name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
    if(${file} IS_NEWER_THAN ${source})
        file(READ ${file} bytes HEX)
        string(REGEX REPLACE ".." "0x\\0," bytes "${bytes}")
        file(WRITE ${source} "const unsigned char ${name}[] = {${bytes}0};\n")
    endif()
    set(${result} ${source} PARENT_SCOPE)
endfunction()

# fiveline_tests([LIBRARY...]): one cmocka program for each test_*.c of this folder. They sit one
# folder below the build's root, like bin/, so they find the bundled plugins and data too.
function(fiveline_tests)
    get_filename_component(group ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    file(GLOB sources CONFIGURE_DEPENDS test_*.c)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        string(REGEX REPLACE "^test" ${group} name ${name})
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${ARGN} PkgConfig::CMOCKA)
        set_target_properties(${name} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 300 LABELS unit)
    endforeach()
endfunction()
