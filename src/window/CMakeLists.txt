hanoi_add_library(window quick)
target_link_libraries(hanoi_window
    PUBLIC hanoi_models PRIVATE hanoi_modelsplugin hanoi_qml hanoi_qmlplugin)
