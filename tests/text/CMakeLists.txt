find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)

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
endforeach()
target_compile_definitions(tst_listings PRIVATE
    LISTING_PROGRAMS="${programs}" PYTHON="${Python3_EXECUTABLE}")
