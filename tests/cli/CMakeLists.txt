hanoi_add_tests(core)
add_dependencies(tst_command_line hanoilab-cli)
target_compile_definitions(tst_command_line PRIVATE HANOILAB_CLI="$<TARGET_FILE:hanoilab-cli>")
