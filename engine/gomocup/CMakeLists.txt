fiveline_library(gomocup fiveline_rules fiveline_os m)
