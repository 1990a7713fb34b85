hanoi_add_tests(quick hanoi_window_driver Qt6::QuickTest)
target_compile_definitions(tst_controls PRIVATE
    QUICK_TEST_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}/controls")
target_compile_definitions(tst_program PRIVATE HANOI_PROGRAM="$<TARGET_FILE:hanoilab>")
add_dependencies(tst_program hanoilab)
