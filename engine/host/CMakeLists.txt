file(GLOB sources CONFIGURE_DEPENDS catalog/*.c run/*.c check/*.c share/*.c)
add_library(fiveline_host STATIC ${sources})
target_link_libraries(fiveline_host PUBLIC fiveline_gomocup fiveline_store fiveline_theme
    fiveline_words fiveline_rules fiveline_os)

# The host names any of these that it does not find, and reserves their ids.
file(GLOB lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/plugins/ai/*/CMakeLists.txt
    ${PROJECT_SOURCE_DIR}/plugins/themes/*/CMakeLists.txt)
set(bundled)
foreach(list IN LISTS lists)
    file(READ ${list} text)
    if(text MATCHES "fiveline_bundled_plugin\\(([a-z0-9_-]+)")
        string(APPEND bundled "\"${CMAKE_MATCH_1}\",")
    endif()
endforeach()
set_source_files_properties(catalog/entry.c PROPERTIES
    COMPILE_DEFINITIONS "BUNDLED_PLUGINS=${bundled}")

pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
fiveline_private_module(zip share/zip/module.c)
target_link_libraries(fiveline_zip_module PRIVATE fiveline_base PkgConfig::ZIP)
add_dependencies(fiveline_host fiveline_zip_module)

fiveline_private_program(fiveline-plugin-host child/main.c child/theme_relay.c)
target_link_libraries(fiveline-plugin-host PRIVATE fiveline_host)

fiveline_data(ai_examples examples ${PROJECT_SOURCE_DIR}/plugins/examples
    ai/ai.c ai/CMakeLists.txt ai/windows.cmake ai-cpp/ai.cpp ai-rust/Cargo.toml ai-rust/src/lib.rs
    ai-rust/src/fiveline.rs pbrain-example.py read_games.py)
add_dependencies(fiveline_host ai_examples)
