import QtQuick
import HanoiLab
import HanoiLab.Models

// Lies over a part of the page that can be edited. In class it is nothing at all.
Lazy {
    id: root

    property string field
    // What the part says, and what is shown in its place while that is nothing.
    property string words
    property string prompt: qsTr("Tap to write", "title")
    // How its words are set, for the card to set them alike.
    property int em: Metrics.large
    property bool bold: false
    property bool centred: true

    anchors.fill: parent
    active: Editing.on && field !== ""
    source: Qt.resolvedUrl("editor/SpotButton.qml")
    given: root
    givenAs: "spot"
}
