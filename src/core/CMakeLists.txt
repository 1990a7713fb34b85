find_package(Boost 1.74 REQUIRED)

hanoi_add_library(core std)
target_link_libraries(hanoi_core PRIVATE Boost::headers)
