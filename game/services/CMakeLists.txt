fiveline_library(services fiveline_model fiveline_online fiveline_os_desktop)
file(GLOB study CONFIGURE_DEPENDS study/*.c)
target_sources(fiveline_services PRIVATE ${study})
