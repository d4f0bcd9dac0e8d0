fiveline_library(screens fiveline_model fiveline_toolkit m)
file(GLOB parts CONFIGURE_DEPENDS access/*.c learn/*.c study/*.c)
target_sources(fiveline_screens PRIVATE ${parts})
