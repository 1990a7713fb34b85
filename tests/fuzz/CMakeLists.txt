# One libFuzzer program for each fuzz_*.cpp. The sanitizers are set in cmake/Project.cmake.
if(NOT HANOI_FUZZ)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS fuzz_*.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    hanoi_configure(${name} core)
    target_link_libraries(${name} PRIVATE hanoi_check hanoi_lesson)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    set_target_properties(${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
endforeach()
