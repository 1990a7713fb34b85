import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// Chooses a count that the engine works out, for a text or as a question's answer.
Sheet {
    id: root

    required property SetupModel gallery
    required property WritingCard card
    required property bool isAnswer
    readonly property FigureModel figure: card.figure

    signal padAsked

    width: Metrics.window.width - 2 * Metrics.pad
    heading: qsTr("The fewest moves, worked out for you", "title")
    closeText: qsTr("Cancel")

    actions: [
        PushButton {
            objectName: "useFigure"
            text: root.isAnswer ? qsTr("This is the answer") : qsTr("Put it in the text")
            highlighted: true
            onClicked: {
                root.close();
                root.isAnswer ? root.card.answerByFigure() : root.card.putFigure();
            }
        },
        PushButton {
            objectName: "ownAnswer"
            visible: root.isAnswer
            glyph: "keys"
            text: qsTr("Another number…")
            onClicked: {
                root.close();
                root.padAsked();
            }
        }
    ]

    PuzzleStrip {
        Layout.fillWidth: true
        setup: root.gallery
        current: root.figure.puzzle
        onPicked: index => root.figure.puzzle = index
    }
    Row {
        Layout.topMargin: Metrics.gap
        Layout.alignment: Qt.AlignHCenter
        spacing: Metrics.px(40)

        SizeStepper {
            name: "figure"
            text: root.figure.sizeWords
            onStepped: by => root.figure.size += by
        }
        Words {
            objectName: "figureValue"
            width: Metrics.px(720)
            height: Metrics.touch
            text: "→  " + root.figure.value
            color: Colours.accent
            font.pixelSize: Metrics.title
            font.bold: true
            fontSizeMode: Text.HorizontalFit
        }
    }
}
