import QtQuick

// Qt 6.4 loses track of a cached row that is half made when the list empties.
ListView {
    cacheBuffer: 0
}
