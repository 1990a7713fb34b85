find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)

hanoi_add_tests(quick hanoi_window_driver)
target_compile_definitions(tst_build_mode PRIVATE
    PYTHON="${Python3_EXECUTABLE}" COMPILER="${CMAKE_CXX_COMPILER}")
