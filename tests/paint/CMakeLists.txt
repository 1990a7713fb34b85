hanoi_add_tests(none hanoi_paint)
