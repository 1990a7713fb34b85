import QtQuick

// A key on its way from the window to a page and its board. Qt 6.4 has no name for its own event.
QtObject {
    property int key
    property int modifiers
    property string text
    property bool isAutoRepeat
    property bool accepted
}
