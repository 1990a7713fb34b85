add_compile_definitions(HANOI_SAVED="${CMAKE_CURRENT_SOURCE_DIR}/formats")
hanoi_add_tests(core hanoi_session hanoi_check)
