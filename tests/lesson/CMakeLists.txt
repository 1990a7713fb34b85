add_compile_definitions(LESSON_TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
hanoi_add_tests(core hanoi_lesson)
