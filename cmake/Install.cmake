# What `cmake --install` puts where. Lessons, QML and translations are inside the programs.

set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
set(packaging "${PROJECT_SOURCE_DIR}/packaging")

if(WIN32)
    enable_language(RC)
    configure_file("${packaging}/windows/hanoilab.rc.in" hanoilab.rc @ONLY)
    target_sources(hanoilab PRIVATE "${PROJECT_BINARY_DIR}/hanoilab.rc")
    set_target_properties(hanoilab PROPERTIES WIN32_EXECUTABLE ON)
    install(TARGETS hanoilab hanoilab-cli DESTINATION .)
    install(DIRECTORY docs DESTINATION .)
    set(HANOI_LICENCES "" CACHE STRING "Folders of third-party licence texts to go with the programs")
    foreach(folder IN LISTS HANOI_LICENCES)
        file(TO_CMAKE_PATH "${folder}" folder)
        install(DIRECTORY "${folder}/" DESTINATION licences)
    endforeach()
    include("${packaging}/windows/CarryQt.cmake")
elseif(APPLE)
    set(contents hanoilab.app/Contents)
    set_target_properties(hanoilab PROPERTIES
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_INFO_PLIST "${packaging}/macos/Info.plist.in"
        MACOSX_BUNDLE_BUNDLE_NAME "Hanoi Lab"
        MACOSX_BUNDLE_GUI_IDENTIFIER hanoilab
        MACOSX_BUNDLE_ICON_FILE hanoilab.icns
        MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
    set_target_properties(hanoilab hanoilab-cli PROPERTIES
        INSTALL_RPATH @executable_path/../Frameworks INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS hanoilab BUNDLE DESTINATION .)
    install(TARGETS hanoilab-cli DESTINATION ${contents}/MacOS)
    install(FILES "${icons}/hanoilab.icns" DESTINATION ${contents}/Resources)
    install(DIRECTORY docs DESTINATION ${contents}/Resources)
    # `hanoilab-cli export` draws on this platform, which macdeployqt leaves out.
    set(offscreen platforms/libqoffscreen.dylib)
    install(FILES "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${offscreen}"
        DESTINATION ${contents}/PlugIns/platforms)
    find_program(HANOI_DEPLOY_TOOL NAMES macdeployqt macdeployqt6 REQUIRED
        HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}")
    install(CODE "execute_process(COMMAND [[${HANOI_DEPLOY_TOOL}]] hanoilab.app
        [[-qmldir=${PROJECT_SOURCE_DIR}/qml]] -executable=${contents}/MacOS/hanoilab-cli
        -executable=${contents}/PlugIns/${offscreen}
        WORKING_DIRECTORY \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\" COMMAND_ERROR_IS_FATAL ANY)")
else()
    set(share "${CMAKE_INSTALL_DATADIR}")
    # A Qt outside the system's folders is still found after installing.
    set_target_properties(hanoilab hanoilab-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS hanoilab hanoilab-cli)
    install(FILES "${packaging}/linux/hanoilab.desktop" DESTINATION "${share}/applications")
    install(FILES "${packaging}/linux/hanoilab.metainfo.xml" DESTINATION "${share}/metainfo")
    install(FILES "${packaging}/linux/hanoilab.xml" DESTINATION "${share}/mime/packages")
    install(FILES "${icons}/hanoilab.svg" DESTINATION "${share}/icons/hicolor/scalable/apps")
    install(DIRECTORY docs/ DESTINATION "${share}/doc/hanoilab")
endif()
