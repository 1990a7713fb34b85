import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// Always there when there is more to see, since a whiteboard has no hover to reveal it.
T.ScrollBar {
    implicitWidth: Metrics.px(7)
    implicitHeight: Metrics.px(7)
    minimumSize: 0.08
    visible: size < 0.999

    contentItem: Rectangle {
        radius: Metrics.px(4)
        color: Colours.strongLine
    }
}
