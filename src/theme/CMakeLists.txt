hanoi_add_library(theme core)
target_link_libraries(hanoi_theme PUBLIC Qt6::Gui)
