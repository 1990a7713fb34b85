cmake_minimum_required(VERSION 3.25)
project(HanoiLab VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Teaches recursion with the Tower of Hanoi and the Nine Linked Rings")

option(HANOI_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(HANOI_FUZZ "Build the fuzzers, with Clang and its sanitizers" OFF)
option(BUILD_TESTING "Build the tests and the benchmark" ON)

include(cmake/Project.cmake)
include(GNUInstallDirs)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Qml Quick Svg LinguistTools)

include(cmake/PrecompiledHeaders.cmake)
add_subdirectory(src)
add_subdirectory(qml)
include(cmake/Install.cmake)
include(cmake/Packages.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(benchmarks)
endif()
