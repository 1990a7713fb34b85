pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// The three stars of a level that is won, each with what it is for. They spring up in turn.
Surface {
    id: root

    required property Challenge challenge
    required property bool still
    // How many of them have appeared.
    property real shown: 3

    objectName: "starsWon"
    color: Colours.goodSoft
    onVisibleChanged: visible && !still ? appearing.restart() : appearing.complete()

    NumberAnimation {
        id: appearing

        target: root
        property: "shown"
        from: 0
        to: 3
        duration: 1200
    }
    Row {
        anchors.centerIn: parent
        spacing: Metrics.px(Metrics.wide && !root.challenge.showsGoal ? 80 : 28)

        Repeater {
            model: root.challenge.stars

            Row {
                id: star

                required property int index
                required property string name
                required property bool earned
                readonly property real grown: Math.max(0, Math.min(1, root.shown - index))

                spacing: Metrics.px(8)
                Accessible.role: Accessible.StaticText
                Accessible.name: name

                LevelStar {
                    width: Metrics.px(96)
                    earned: star.earned
                    scale: star.grown < 1 ? star.grown + 0.7 * Math.sin(Math.PI * star.grown) : 1
                }
                Bilingual {
                    anchors.verticalCenter: parent.verticalCenter
                    text: star.name
                    colour: star.earned ? Colours.good : Colours.muted
                    alignment: Text.AlignLeft
                    font.pixelSize: root.challenge.showsGoal ? Metrics.caption : Metrics.px(36)
                    font.bold: star.earned
                    secondSize: Metrics.caption
                }
            }
        }
    }
}
