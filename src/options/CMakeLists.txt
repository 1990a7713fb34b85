hanoi_add_library(options core)
target_link_libraries(hanoi_options PUBLIC hanoi_text)
target_compile_definitions(hanoi_options PRIVATE HANOI_VERSION="${PROJECT_VERSION}")
