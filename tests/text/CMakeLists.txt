find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)

enable_language(C)

hanoi_add_tests(core hanoi_text)

set(programs "${PROJECT_BINARY_DIR}/test-bin/listings")
file(GLOB listings CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/listings/*.cpp")
foreach(listing IN LISTS listings)
    get_filename_component(name "${listing}" NAME_WE)
    add_executable(listing-${name} "${listing}")
    hanoi_configure(listing-${name} none) # No precompiled headers: each must stand alone.
    set_target_properties(listing-${name} PROPERTIES
        OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "$<1:${programs}>")
    add_dependencies(tst_listings listing-${name})
    # Only the table of distances, which is not shown, needs more than C.
    if(NOT name STREQUAL follow-table)
        configure_file("${listing}" ${name}.c COPYONLY)
        add_executable(listing-${name}-c "${CMAKE_CURRENT_BINARY_DIR}/${name}.c")
        set_target_properties(listing-${name}-c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF
            OUTPUT_NAME ${name}-c RUNTIME_OUTPUT_DIRECTORY "$<1:${programs}>" UNITY_BUILD OFF)
        target_compile_options(listing-${name}-c PRIVATE $<$<C_COMPILER_ID:GNU,Clang>:-pedantic-errors>)
        add_dependencies(tst_listings listing-${name}-c)
    endif()
endforeach()
target_compile_definitions(tst_listings PRIVATE
    LISTING_PROGRAMS="${programs}" PYTHON="${Python3_EXECUTABLE}"
    LISTINGS="${PROJECT_SOURCE_DIR}/resources/listings" TRACER="${CMAKE_CURRENT_SOURCE_DIR}/trace_listing.py")
