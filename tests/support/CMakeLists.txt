add_library(hanoi_window_driver STATIC agreement.cpp window_driver.cpp input_faults.cpp text_faults.cpp)
hanoi_configure(hanoi_window_driver quick)
target_include_directories(hanoi_window_driver PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(hanoi_window_driver PUBLIC hanoi_window Qt6::Test)
