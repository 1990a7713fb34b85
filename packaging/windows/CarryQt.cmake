# Installs beside the programs the plugins, QML modules and libraries that they load. Qt's own
# windeployqt does not run where the programs are cross-compiled.

set(qt_plugins "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}")
set(qt_qml "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_QML}")
set(loaded)

foreach(plugin platforms/qwindows iconengines/qsvgicon imageformats/qsvg imageformats/qjpeg)
    get_filename_component(kind ${plugin} DIRECTORY)
    install(FILES "${qt_plugins}/${plugin}.dll" DESTINATION plugins/${kind})
    list(APPEND loaded "${qt_plugins}/${plugin}.dll")
endforeach()

# Those that QtQuick imports for itself, and then those that qml/ names.
set(modules QtQml QtQml.Base QtQml.Models QtQml.WorkerScript QtQuick.Window)
file(GLOB_RECURSE documents "${PROJECT_SOURCE_DIR}/qml/*.qml")
foreach(document IN LISTS documents)
    file(STRINGS "${document}" imports REGEX "^import Qt")
    list(TRANSFORM imports REPLACE "^import ([A-Za-z.]+).*" "\\1")
    list(APPEND modules ${imports})
endforeach()
list(REMOVE_DUPLICATES modules)
foreach(module IN LISTS modules)
    string(REPLACE . / folder ${module})
    file(GLOB libraries "${qt_qml}/${folder}/*.dll")
    if(libraries)
        install(FILES "${qt_qml}/${folder}/qmldir" ${libraries} DESTINATION qml/${folder})
        list(APPEND loaded ${libraries})
    endif()
endforeach()

file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix = .\n")
install(FILES "${PROJECT_BINARY_DIR}/qt.conf" DESTINATION .)

get_filename_component(compiler_folder "${CMAKE_CXX_COMPILER}" DIRECTORY)
set(folders "${compiler_folder}" ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}
    "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}")
# Each library that is needed and lies in one of those folders. The rest are Windows's own.
install(CODE "set(unread [[$<TARGET_FILE:hanoilab>;$<TARGET_FILE:hanoilab-cli>;${loaded}]])
    set(folders [[${folders}]])
    set(objdump [[${CMAKE_OBJDUMP}]])
    set(strip [[${CMAKE_STRIP}]])")
install(CODE [[
    set(carried)
    while(unread)
        list(POP_FRONT unread binary)
        execute_process(COMMAND "${objdump}" -p "${binary}" OUTPUT_VARIABLE headers
            COMMAND_ERROR_IS_FATAL ANY)
        string(REGEX MATCHALL "DLL Name: [^\r\n]+" names "${headers}")
        list(TRANSFORM names REPLACE "DLL Name: " "")
        foreach(name IN LISTS names)
            unset(library)
            find_file(library "${name}" PATHS ${folders} NO_DEFAULT_PATH NO_CACHE)
            list(FIND carried "${library}" seen)
            if(library AND seen EQUAL -1)
                list(APPEND carried "${library}")
                list(APPEND unread "${library}")
            endif()
        endforeach()
    endwhile()
    file(INSTALL ${carried} DESTINATION "${CMAKE_INSTALL_PREFIX}")
    if(CMAKE_INSTALL_DO_STRIP)
        # Debian's C++ library comes with its debugging information.
        file(GLOB runtime "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/lib*.dll")
        execute_process(COMMAND "${strip}" ${runtime} COMMAND_ERROR_IS_FATAL ANY)
    endif()
]])
