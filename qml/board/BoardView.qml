pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// Any kind of board. The board itself names the file that draws it.
Item {
    id: root

    required property Board board
    // A small still picture, without names or numbers.
    property bool picture: false
    // Without them, the toy also has the room beneath the pegs.
    property bool hasRoles: true
    // The rings act out its move over and over.
    property Rehearsal rehearsal
    property alias active: face.active

    visible: active

    Lazy {
        id: face

        anchors.fill: parent
        source: Qt.resolvedUrl(root.board.face)
        given: root
        givenAs: "holder"
    }
}
