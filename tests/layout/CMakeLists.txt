hanoi_add_tests(core hanoi_layout hanoi_theme)
