hanoi_add_tests(quick hanoi_window_driver)
target_compile_definitions(tst_saved_work PRIVATE HANOI_WINDOW="$<TARGET_FILE:hanoilab>")
add_dependencies(tst_saved_work hanoilab)
