hanoi_add_tests(core hanoi_print Qt6::Svg)
add_dependencies(tst_export hanoilab-cli)
target_compile_definitions(tst_export PRIVATE HANOILAB_CLI="$<TARGET_FILE:hanoilab-cli>")
