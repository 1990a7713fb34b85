hanoi_add_tests(core hanoi_session)
