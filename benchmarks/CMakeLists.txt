add_executable(bench_window EXCLUDE_FROM_ALL bench_window.cpp)
hanoi_configure(bench_window quick)
target_link_libraries(bench_window PRIVATE hanoi_window)

add_executable(bench_empty_window EXCLUDE_FROM_ALL bench_empty_window.cpp)
hanoi_configure(bench_empty_window quick)
target_link_libraries(bench_empty_window PRIVATE Qt6::Quick)

add_executable(bench_textbook EXCLUDE_FROM_ALL textbook.cpp)

add_custom_target(benchmarks DEPENDS bench_window bench_empty_window bench_textbook hanoilab-cli)
set_target_properties(bench_window bench_empty_window bench_textbook PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench-bin")
