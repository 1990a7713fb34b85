find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)

hanoi_add_tests(core hanoi_text)

set(programs "${PROJECT_BINARY_DIR}/test-bin/listings")
add_subdirectory(listings)
target_compile_definitions(tst_listings PRIVATE
    LISTING_PROGRAMS="${programs}" PYTHON="${Python3_EXECUTABLE}"
    LISTINGS="${PROJECT_SOURCE_DIR}/resources/listings" TRACER="${CMAKE_CURRENT_SOURCE_DIR}/trace_listing.py")
