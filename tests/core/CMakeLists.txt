hanoi_add_tests(core hanoi_core)
