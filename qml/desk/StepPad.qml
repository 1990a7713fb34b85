import QtQuick
import HanoiLab
import HanoiLab.Models

NumberPad {
    required property GrayModel gray

    heading: qsTr("The position after a step", "title")
    range: qsTr("Single moves from all off, from 0 to 2⁶⁴ − 1", "prose")
    onEntered: typed => settle(gray.showStep(typed))
}
