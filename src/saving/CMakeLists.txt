hanoi_add_library(saving core)
target_link_libraries(hanoi_saving PUBLIC hanoi_files)
