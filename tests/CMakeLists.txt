find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)

set(test_environment QT_QPA_PLATFORM=offscreen)
if(WIN32)
    # There the offscreen platform must be shown the fonts, and Qt's log must be sent to ctest.
    file(TO_CMAKE_PATH "$ENV{SystemRoot}/Fonts" fonts)
    list(APPEND test_environment "QT_QPA_FONTDIR=${fonts}" QT_FORCE_STDERR_LOGGING=1 PYTHONUTF8=1)
endif()

# They are started first, so that no core waits for one of them at the end.
set(slow_tests tst_monkey tst_screens tst_lessons_mode tst_export)

# One program and one test for each tst_*.cpp in the calling folder or below it, linked with the other
# arguments.
function(hanoi_add_tests headers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS tst_*.cpp)
    foreach(source IN LISTS sources)
        get_filename_component(name "${source}" NAME_WE)
        add_executable(${name} "${source}")
        hanoi_configure(${name} ${headers})
        hanoi_optimise_lightly(${name})
        target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
        target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
        set_target_properties(${name} PROPERTIES
            AUTOMOC ON UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
        # It is empty, since each test includes its own moc file.
        set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp"
            PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}" TIMEOUT 600)
        if(name IN_LIST slow_tests)
            set_tests_properties(${name} PROPERTIES COST 20)
        endif()
    endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
foreach(folder IN LISTS folders)
    get_filename_component(folder "${folder}" DIRECTORY)
    add_subdirectory(${folder})
endforeach()
