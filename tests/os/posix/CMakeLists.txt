fiveline_tests(fiveline_os)
