import QtQuick

// For a layout whose rows come and go. In Qt 6.4 it keeps pointers to the deleted items until it
// is next polished, and crashes if it is resized before then.
Repeater {
    onCountChanged: parent?.ensurePolished()
    onModelChanged: parent?.ensurePolished()
}
