hanoi_add_library(check core)
target_link_libraries(hanoi_check PUBLIC hanoi_saving)
