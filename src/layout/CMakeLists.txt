hanoi_add_library(layout core)
target_link_libraries(hanoi_layout PUBLIC hanoi_text)
