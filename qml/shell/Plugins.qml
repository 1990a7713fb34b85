import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import HanoiLab.Models

// Never made. Reading it loads every plugin that the first frame needs.
RowLayout {
    T.Control {}
    Soon {}
}
