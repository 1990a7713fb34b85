hanoi_add_library(paint none)
target_link_libraries(hanoi_paint PUBLIC hanoi_layout hanoi_theme Qt6::Gui)
