pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

PaneSlot {
    id: root

    required property SessionMode mode

    Layout.preferredWidth: mode.setup.size > 32 ? 200 : 90

    sourceComponent: GrayPane {
        gray: root.mode.desk.gray
    }
}
