# CPack's settings: a .deb on Linux (see scripts/package), a zip and an installer for Windows
# (see scripts/windows), and a disk image on macOS.

set(CPACK_PACKAGE_NAME hanoilab)
set(CPACK_PACKAGE_VENDOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    set(CPACK_GENERATOR ZIP NSIS)
    set(CPACK_SYSTEM_NAME windows-x64)
    # CPack's own script for NSIS asks for an administrator. It takes this folder's instead.
    set(CPACK_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/windows")
    set(CPACK_PROJECT_CONFIG_FILE "${CPACK_MODULE_PATH}/EachPackage.cmake")
    cmake_path(SET CPACK_HANOI_ICON "${PROJECT_SOURCE_DIR}/resources/icons/hanoilab.ico")
    if(CMAKE_HOST_WIN32)
        cmake_path(NATIVE_PATH CPACK_HANOI_ICON CPACK_HANOI_ICON)
    endif()
elseif(APPLE)
    set(CPACK_GENERATOR DragNDrop)
else()
    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
    set(CPACK_DEBIAN_PACKAGE_SECTION education)
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
        "Shows the board, the tree of calls, the code and the stack as a recursion runs,
with lessons, marking and worksheets, in Chinese and English.")
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(runtime_list "${PROJECT_SOURCE_DIR}/packaging/linux/runtime-packages.txt")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${runtime_list}")
    file(STRINGS "${runtime_list}" runtime_packages REGEX "^[a-z]")
    list(APPEND runtime_packages hicolor-icon-theme shared-mime-info)
    list(JOIN runtime_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-gtk-platformtheme, qt6-wayland, python3, gcc, g++, gdb")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS fcitx5-frontend-qt6)
endif()

include(CPack)
