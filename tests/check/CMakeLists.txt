add_compile_definitions(HANOI_CHECK_DATA="${CMAKE_CURRENT_SOURCE_DIR}"
                        HANOI_CLI="$<TARGET_FILE:hanoilab-cli>")
hanoi_add_tests(core hanoi_check)
add_dependencies(tst_check_command hanoilab-cli)
