fiveline_library(solve fiveline_rules fiveline_os)
target_compile_options(fiveline_solve PRIVATE $<$<CONFIG:Release>:-O3>)
