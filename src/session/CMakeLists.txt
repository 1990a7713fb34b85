hanoi_add_library(session core)
set_target_properties(hanoi_session PROPERTIES AUTOMOC ON)
target_link_libraries(hanoi_session PUBLIC hanoi_saving)
