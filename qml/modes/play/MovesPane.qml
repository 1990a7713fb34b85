pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property GameModel play

    heading: qsTr("My moves", "title")

    Words {
        anchors.fill: parent
        visible: grid.count === 0
        text: qsTr("Each move you make is listed here.", "prose")
        color: Colours.muted
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
    UncachedGrid {
        id: grid

        readonly property int latest: root.play.movesMade - 1

        function follow(): void {
            positionViewAtIndex(Math.max(0, latest), GridView.Contain);
        }

        anchors.fill: parent
        clip: true
        currentIndex: -1
        boundsBehavior: Flickable.StopAtBounds
        cellWidth: Math.floor((width - Metrics.px(8)) / Math.max(1, Math.floor(width / Metrics.px(190))))
        cellHeight: Math.floor(height / Math.max(1, Math.floor(height / Metrics.px(72))))
        model: root.play.moves.rows
        onLatestChanged: soon.restart()

        T.ScrollBar.vertical: ScrollMark {}

        delegate: Rectangle {
            id: chip

            required property int index
            required property string label
            required property string verdict
            required property int tone
            required property bool undone
            readonly property color ink: tone === Tone.Good ? Colours.good : tone === Tone.Warning ? Colours.warning : Colours.muted

            width: grid.cellWidth - Metrics.px(7)
            height: grid.cellHeight - Metrics.px(7)
            radius: Metrics.px(10)
            opacity: undone ? 0.4 : 1
            color: tone === Tone.Good ? Colours.goodSoft : tone === Tone.Warning ? Colours.warningSoft : Colours.page
            border.color: ink
            border.width: index === grid.latest ? Metrics.px(3) : 0

            Column {
                anchors.centerIn: parent
                spacing: -Metrics.px(5)

                Words {
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: chip.label
                    font.pixelSize: Metrics.px(23)
                    font.bold: true
                }
                Words {
                    anchors.horizontalCenter: parent.horizontalCenter
                    visible: text !== ""
                    text: chip.verdict
                    color: chip.ink
                    font.pixelSize: Metrics.px(20)
                }
            }
            TapHandler {
                onTapped: root.play.goTo(chip.index + 1)
            }
        }
    }
    Soon {
        id: soon

        onTriggered: grid.follow()
    }
    Viewer {
        model: root.play.moves
        active: root.visible
    }
}
