# Parsing the standard library and Qt is most of the cost of a file, so three sets of their headers
# are compiled once: `std`, `core` (with Qt Core) and `quick` (with Qt Quick).

function(hanoi_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 set "" "" "LIBRARIES;HEADERS")
    set(source "${PROJECT_BINARY_DIR}/headers_${name}.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "")
    add_library(hanoi_headers_${name} OBJECT "${source}")
    hanoi_configure(hanoi_headers_${name} ${name})
    target_link_libraries(hanoi_headers_${name} PRIVATE ${set_LIBRARIES})
    target_precompile_headers(hanoi_headers_${name} PRIVATE ${set_HEADERS})
endfunction()

set(std <algorithm> <array> <functional> <map> <memory> <optional> <set> <span> <string> <variant>
        <vector>)
set(core ${std} <QAbstractListModel> <QCoreApplication> <QFile> <QJsonObject> <QRectF>
         <QRegularExpression> <QTimer>)
hanoi_precompile(std HEADERS ${std})
hanoi_precompile(core LIBRARIES Qt6::Core HEADERS ${core})
hanoi_precompile(quick LIBRARIES Qt6::Quick
    HEADERS ${core} <QGuiApplication> <QQmlEngine> <QQuickItem> <QQuickWindow>)
