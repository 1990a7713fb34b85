pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

GridLayout {
    id: root

    required property SetupModel setup

    signal picked

    columns: 4
    rowSpacing: Metrics.gap
    columnSpacing: Metrics.gap

    Repeater {
        model: root.setup.gallery

        PushButton {
            id: card

            required property int index
            required property string name
            required property string rules
            required property bool chosen
            required property Board picture

            objectName: "puzzle" + index
            Layout.fillWidth: true
            Layout.fillHeight: true
            spoken: name + ". " + rules
            onClicked: {
                root.setup.choosePuzzle(index);
                root.picked();
            }

            Rectangle {
                anchors.fill: parent
                visible: card.chosen
                radius: Metrics.radius
                color: "transparent"
                border.color: Colours.accent
                border.width: Metrics.px(5)
            }
            ColumnLayout {
                anchors.fill: parent
                anchors.margins: Metrics.pad
                spacing: Metrics.px(4)

                BoardView {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    board: card.picture
                    picture: true
                }
                Words {
                    Layout.fillWidth: true
                    Layout.topMargin: Metrics.px(4)
                    text: card.name
                    color: card.chosen ? Colours.accent : Colours.ink
                    font.pixelSize: Metrics.px(27)
                    font.bold: true
                    fontSizeMode: Text.HorizontalFit
                    lineHeight: 0.85
                }
                Words {
                    Layout.fillWidth: true
                    Layout.preferredHeight: Metrics.px(Metrics.bilingual ? 136 : 86)
                    text: card.rules
                    color: Colours.muted
                    font.pixelSize: Metrics.small
                    fontSizeMode: Text.Fit
                    lineHeight: 0.86
                    wrapMode: Text.Wrap
                    verticalAlignment: Text.AlignTop
                }
            }
        }
    }
}
