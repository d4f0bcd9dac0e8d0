fiveline_library(screens fiveline_model fiveline_toolkit m)
file(GLOB study CONFIGURE_DEPENDS study/*.c)
target_sources(fiveline_screens PRIVATE ${study})
