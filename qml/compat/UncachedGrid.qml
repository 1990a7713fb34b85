import QtQuick

// For the same reason as UncachedList.
GridView {
    cacheBuffer: 0
}
