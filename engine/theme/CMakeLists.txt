fiveline_library(theme fiveline_store fiveline_os m)

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${assets}
    ${assets}/*.cfg ${assets}/*.png ${assets}/*.svg ${assets}/*.wav ${assets}/*.ogg)
fiveline_data(theme_assets assets ${assets} ${files})
add_dependencies(fiveline_theme theme_assets)
