file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)

# A mode is a folder with a declaration.cpp. Nothing else lists it.
file(GLOB modes CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/modes" modes/*/declaration.cpp)
foreach(mode IN LISTS modes)
    get_filename_component(mode "${mode}" DIRECTORY)
    string(APPEND declarations "ModeKind ${mode}();\n")
    string(APPEND listings "    kinds.emplace_back(modes::${mode}()).id = \"${mode}\";\n")
endforeach()
configure_file(shell/declared_modes.cpp.in declared_modes.cpp @ONLY)

add_library(hanoi_models STATIC "${CMAKE_CURRENT_BINARY_DIR}/declared_modes.cpp")
set_target_properties(hanoi_models PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 31)
hanoi_configure(hanoi_models quick)
hanoi_optimise_lightly(hanoi_models)
qt_add_qml_module(hanoi_models
    URI HanoiLab.Models VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/qml/HanoiLab/Models"
    DEPENDENCIES QtQuick
    SOURCES ${sources})

qt_add_resources(hanoi_models levels PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/levels.json")

# The generated type registration includes each header by its bare name.
foreach(source IN LISTS sources)
    get_filename_component(folder "${source}" DIRECTORY)
    list(APPEND folders_of_models "${folder}")
endforeach()
list(REMOVE_DUPLICATES folders_of_models)
target_include_directories(hanoi_models PRIVATE ${folders_of_models})
target_link_libraries(hanoi_models PUBLIC hanoi_session hanoi_paint hanoi_theme hanoi_files
    hanoi_saving hanoi_check hanoi_lesson hanoi_print hanoi_program Qt6::Quick PRIVATE Qt6::Svg)
