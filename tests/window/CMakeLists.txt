hanoi_add_tests(quick hanoi_window_driver Qt6::QuickTest)
target_compile_definitions(tst_controls PRIVATE
    QUICK_TEST_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}/controls")
target_compile_definitions(tst_program PRIVATE HANOI_PROGRAM="$<TARGET_FILE:hanoilab>")
add_dependencies(tst_program hanoilab)

foreach(factor 1.25 2)
    add_test(NAME scale_${factor} COMMAND tst_accessibility aProjectorShowsEverythingLargeEnough)
    set_tests_properties(scale_${factor} PROPERTIES
        ENVIRONMENT "${test_environment};QT_SCALE_FACTOR=${factor}" TIMEOUT 600)
endforeach()
add_test(NAME large_screen COMMAND tst_stage largeTypeIsDrawn WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(large_screen PROPERTIES
    ENVIRONMENT "${test_environment};QT_QPA_PLATFORM=offscreen:configfile=large-screen.json" TIMEOUT 600)
if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(tst_wake_lock PRIVATE Qt6::DBus)
else()
    set_target_properties(tst_wake_lock PROPERTIES EXCLUDE_FROM_ALL ON)
    set_tests_properties(tst_wake_lock PROPERTIES DISABLED ON)
endif()
