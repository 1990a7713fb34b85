find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_test(NAME layers COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/test_layers.py")
