# Only headers are used, and a download of them has no CMake package to find.
find_path(HANOI_BOOST boost/multiprecision/cpp_int.hpp REQUIRED
    HINTS ${Boost_ROOT} ${BOOST_ROOT} ENV Boost_ROOT ENV BOOST_ROOT PATH_SUFFIXES include
    DOC "The folder that holds boost/")

hanoi_add_library(core std)
target_include_directories(hanoi_core SYSTEM PRIVATE "${HANOI_BOOST}")
