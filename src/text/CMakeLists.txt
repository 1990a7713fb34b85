hanoi_add_library(text core)
target_link_libraries(hanoi_text PUBLIC hanoi_core Qt6::Core)

set(catalogues)
foreach(language en zh_CN)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/${language}/*.ts")
    set(catalogue "${CMAKE_CURRENT_BINARY_DIR}/${language}.qm")
    # Several folders may use one string. lconvert keeps one copy, where lrelease would warn.
    add_custom_command(OUTPUT "${catalogue}" BYPRODUCTS ${language}.ts DEPENDS ${sources} VERBATIM
        COMMAND Qt6::lconvert -o ${language}.ts ${sources}
        COMMAND Qt6::lrelease -silent ${language}.ts -qm "${catalogue}")
    list(APPEND catalogues "${catalogue}")
endforeach()
qt_add_resources(hanoi_text translations PREFIX /translations
    BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues})

file(GLOB listings CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/listings/*")
qt_add_resources(hanoi_text listings PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES ${listings})
