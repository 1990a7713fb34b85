hanoi_add_library(program core)
hanoi_optimise_lightly(hanoi_program)
target_link_libraries(hanoi_program PUBLIC hanoi_check hanoi_session PRIVATE hanoi_files)

file(GLOB_RECURSE carried CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/tracing/*")
qt_add_resources(hanoi_program tracing PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES ${carried})
