hanoi_add_library(files core)
target_link_libraries(hanoi_files PUBLIC hanoi_text)
