fiveline_library(tactics fiveline_rules)
target_compile_options(fiveline_tactics PRIVATE $<$<CONFIG:Release>:-O3>)
