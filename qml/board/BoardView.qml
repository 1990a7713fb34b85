pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Lazy {
    id: root

    required property Board board
    property bool picture: false

    function handleKey(event: KeyPress): void {
        (item as BoardFace).keyPressed(event);
    }

    sourceComponent: board.isRings ? rings : towers

    Component {
        id: towers

        TowerBoard {
            board: root.board
            picture: root.picture
        }
    }
    Component {
        id: rings

        RingBoard {
            board: root.board
            picture: root.picture
        }
    }
}
