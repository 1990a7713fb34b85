import QtQuick
import HanoiLab

FileChooser {
    title: qsTr("Open a lesson file")
    filter: qsTr("Lessons") + " (*.lesson *.json)"
}
