import QtQuick
import QtQuick.Layouts
import HanoiLab

// A pane's place in a row. While it is not active it leaves its room to the rest.
Lazy {
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 100
}
