fiveline_library(os Threads::Threads ${CMAKE_DL_LIBS})
