pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Sheet {
    id: root

    required property SetupModel setup

    signal editingAsked

    width: Math.min(Metrics.window.width - 2 * Metrics.pad, Metrics.px(1760))
    height: Math.min(Metrics.window.height - 2 * Metrics.pad, Metrics.px(1040))
    heading: qsTr("Choose a puzzle", "title")
    closeText: qsTr("Done")

    actions: [
        PushButton {
            objectName: "edit"
            text: qsTr("Start and goal…")
            onClicked: {
                root.close();
                root.editingAsked();
            }
        },
        Words {
            visible: root.setup.hasPegChoice
            Layout.leftMargin: Metrics.gap
            text: qsTr("Pegs")
            font.pixelSize: Metrics.button
        },
        ButtonGroupRow {
            visible: root.setup.hasPegChoice

            Repeater {
                model: root.setup.pegChoices

                Choice {
                    required property int modelData

                    objectName: "pegs" + modelData
                    text: modelData
                    highlighted: root.setup.pegs === modelData
                    onClicked: root.setup.setPegs(modelData)
                }
            }
        },
        ButtonGroupRow {
            visible: root.setup.hasMethods

            Repeater {
                model: root.setup.methods

                Choice {
                    required property int index
                    required property string name
                    required property bool chosen

                    objectName: "method" + index
                    text: name
                    highlighted: chosen
                    onClicked: root.setup.chooseMethod(index)
                }
            }
        }
    ]

    PuzzleGrid {
        setup: root.setup
        // A puzzle with more to choose keeps the gallery open.
        onPicked: if (!root.setup.hasMethods) root.close()
    }
}
