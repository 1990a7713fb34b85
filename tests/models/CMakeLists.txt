hanoi_add_tests(quick hanoi_models)
