hanoi_add_library(print core)
target_link_libraries(hanoi_print PUBLIC hanoi_paint PRIVATE hanoi_files Qt6::Svg)
