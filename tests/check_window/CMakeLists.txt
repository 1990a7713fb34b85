add_compile_definitions(HANOI_TESTS="${PROJECT_SOURCE_DIR}/tests"
                        HANOI_WINDOW="$<TARGET_FILE:hanoilab>")
hanoi_add_tests(quick hanoi_window_driver)
add_dependencies(tst_saved_work hanoilab)
