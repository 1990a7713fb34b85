pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// Names one side. A whiteboard has no keyboard, so a tap is enough.
Sheet {
    id: root

    required property Players players
    required property int side

    component Caption: Words {
        color: Colours.muted
        font.pixelSize: Metrics.caption
    }

    heading: side === 0 ? qsTr("Who plays on the left?", "title") : qsTr("Who plays on the right?", "title")
    onAboutToShow: field.text = players.typed[side]

    Caption {
        text: qsTr("A team", "title")
    }
    Row {
        spacing: Metrics.px(8)

        Repeater {
            model: root.players.teams.length

            Choice {
                required property int index

                objectName: "team" + index
                width: (numbers.width + Metrics.px(8)) / root.players.teams.length - Metrics.px(8)
                text: root.players.teams[index]
                chosen: root.players.chosenTeams[root.side] === index
                enabled: root.players.chosenTeams[1 - root.side] !== index
                opacity: enabled ? 1 : 0.4
                onClicked: {
                    root.players.chooseTeam(root.side, index);
                    root.close();
                }
            }
        }
    }
    Caption {
        text: qsTr("A number in the class", "title")
    }
    Grid {
        id: numbers

        columns: 15
        spacing: Metrics.px(8)

        Repeater {
            model: root.players.highestNumber

            Choice {
                required property int index
                readonly property int number: index + 1

                objectName: "pupil" + number
                width: Metrics.touch
                text: number
                chosen: root.players.chosenNumbers[root.side] === number
                enabled: root.players.chosenNumbers[1 - root.side] !== number
                opacity: enabled ? 1 : 0.4
                onClicked: {
                    root.players.chooseNumber(root.side, number);
                    root.close();
                }
            }
        }
    }

    actions: [
        Caption {
            id: prompt

            text: qsTr("Or type a name", "title")
        },
        Field {
            id: field

            objectName: "playerName"
            Layout.preferredWidth: Metrics.px(400)
            maximumLength: root.players.longestName
            Accessible.name: prompt.text
            onTextEdited: root.players.type(root.side, text)
            onAccepted: root.close()
        }
    ]
}
