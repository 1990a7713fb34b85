file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(hanoilab-cli ${sources})
hanoi_configure(hanoilab-cli core)
target_link_libraries(hanoilab-cli PRIVATE hanoi_check hanoi_files hanoi_lesson hanoi_options hanoi_print
    hanoi_program)
