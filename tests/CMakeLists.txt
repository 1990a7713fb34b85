find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
# What was found may be a version manager's script, which takes longer to start than a test to run.
execute_process(COMMAND "${Python3_EXECUTABLE}" -c "import sys; print(sys.executable)"
    OUTPUT_VARIABLE python OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(TO_CMAKE_PATH "${python}" python)
set(compiler "${CMAKE_CXX_COMPILER}")

set(test_environment QT_QPA_PLATFORM=offscreen)
if(WIN32)
    # There the offscreen platform reads one folder of fonts, and not every Qt takes a .ttc from it.
    set(fonts "${PROJECT_BINARY_DIR}/test-fonts")
    file(MAKE_DIRECTORY "${fonts}")
    file(TO_CMAKE_PATH "$ENV{SystemRoot}/Fonts" system_fonts)
    file(GLOB found "${system_fonts}/msyh*.ttc" "${system_fonts}/consola*.ttf"
        "${system_fonts}/seguisym.ttf" /usr/share/fonts/*/noto/NotoSansCJK-*.ttc
        /usr/share/fonts/*/dejavu/DejaVuSans.ttf /usr/share/fonts/*/dejavu/DejaVuSans-Bold.ttf)
    foreach(font IN LISTS found)
        get_filename_component(name "${font}" NAME_WE)
        file(COPY_FILE "${font}" "${fonts}/${name}.ttf" ONLY_IF_DIFFERENT)
    endforeach()
    list(APPEND test_environment "QT_QPA_FONTDIR=${fonts}" QT_FORCE_STDERR_LOGGING=1 PYTHONUTF8=1)
endif()
if(CMAKE_CROSSCOMPILING)
    # Under Wine this machine's files are on a drive, and its programs cannot be used.
    set(drive Z:)
    set(python python)
    set(compiler g++)
    add_compile_definitions(HANOI_UNDER_WINE)
endif()

# They are started first, so that no core waits for one of them at the end.
set(slow_tests tst_monkey tst_lesson_editor tst_screens tst_lesson_pages tst_levels_mode tst_watch_by_line
    tst_export tst_play_mode tst_no_work_lost tst_guide_mode tst_trace_command tst_blame
    tst_program_mode)

function(hanoi_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "COMMAND;ENVIRONMENT")
    add_test(NAME ${name} COMMAND ${test_COMMAND})
    set(environment ${test_environment} ${test_ENVIRONMENT})
    if(CMAKE_CROSSCOMPILING)
        list(TRANSFORM environment REPLACE ^QT_ WINEQT_) # Wine passes them on only by these names.
    endif()
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600
        SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z]+::initTestCase")
    if(name IN_LIST slow_tests)
        set_tests_properties(${name} PROPERTIES COST 20)
    endif()
endfunction()

# One program for the folders, and one test for each tst_*.cpp in them: see support/suite.h.
function(hanoi_add_test_program program headers)
    cmake_parse_arguments(PARSE_ARGV 2 of "" "" "FOLDERS;LIBRARIES")
    list(TRANSFORM of_FOLDERS APPEND /tst_*.cpp)
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${of_FOLDERS})
    if(APPLE OR NOT UNIX)
        list(FILTER suites EXCLUDE REGEX tst_wake_lock) # It mocks a service on D-Bus.
    endif()
    add_executable(${program} support/suite.cpp ${suites})
    hanoi_configure(${program} ${headers})
    hanoi_optimise_lightly(${program})
    # In a batch GCC takes each source for a header, whose unnamed namespace others might see.
    target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    target_include_directories(${program} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${program} PRIVATE Qt6::Test hanoi_options ${of_LIBRARIES})
    target_compile_definitions(${program} PRIVATE HANOI_TESTS="${drive}${CMAKE_CURRENT_SOURCE_DIR}"
        HANOI_CLI="${drive}$<TARGET_FILE:hanoilab-cli>" PYTHON="${python}")
    add_dependencies(${program} hanoilab-cli)
    set_target_properties(${program} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
    foreach(suite IN LISTS suites)
        get_filename_component(name "${suite}" NAME_WE)
        hanoi_add_test(${name} COMMAND ${program} ${name})
    endforeach()
endfunction()

hanoi_add_test_program(core_tests core FOLDERS check cli core lesson program saving session text
    LIBRARIES hanoi_check hanoi_lesson hanoi_program hanoi_session)
# The reader's inner names would clash with those of other suites.
set_source_files_properties(check/tst_reading_rules.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set(programs "${PROJECT_BINARY_DIR}/test-bin/listings")
add_subdirectory(text/listings)
target_compile_definitions(core_tests PRIVATE
    LISTING_PROGRAMS="${drive}${programs}" LISTINGS="${drive}${PROJECT_SOURCE_DIR}/resources/listings")

hanoi_add_test_program(drawing_tests quick FOLDERS layout paint print
    LIBRARIES hanoi_print hanoi_program Qt6::Quick Qt6::Svg)

hanoi_add_test_program(window_tests quick FOLDERS models modes monkey window work
    LIBRARIES hanoi_window Qt6::QuickTest)
file(GLOB driver CONFIGURE_DEPENDS support/*.cpp)
target_sources(window_tests PRIVATE ${driver})
target_compile_definitions(window_tests PRIVATE
    HANOI_WINDOW="${drive}$<TARGET_FILE:hanoilab>" COMPILER="${compiler}")
add_dependencies(window_tests hanoilab)
if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(window_tests PRIVATE Qt6::DBus)
endif()

foreach(factor 1.25 2)
    hanoi_add_test(scale_${factor} ENVIRONMENT QT_SCALE_FACTOR=${factor}
        COMMAND window_tests tst_accessibility aProjectorShowsEverythingLargeEnough)
endforeach()
hanoi_add_test(large_screen ENVIRONMENT QT_QPA_PLATFORM=offscreen:configfile=large-screen.json
    COMMAND window_tests tst_stage largeTypeIsDrawn)
set_tests_properties(large_screen PROPERTIES WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/window")
hanoi_add_test(layers COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/lint/test_layers.py")

add_subdirectory(fuzz)
