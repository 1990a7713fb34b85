pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Sheet {
    id: root

    required property Preferences choices
    required property Actions windowActions

    component Group: ColumnLayout {
        property alias heading: title.text

        Layout.alignment: Qt.AlignTop
        spacing: 0

        Words {
            id: title

            color: Colours.muted
            font.pixelSize: Metrics.small
            font.bold: true
        }
    }

    component Option: Toggle {
        required property string key

        objectName: key
        Layout.fillWidth: true
        on: root.choices[key]
        onClicked: root.choices[key] = !on
    }

    component Theme: Choice {
        required property string name

        objectName: name
        highlighted: root.choices.theme === name
        onClicked: root.choices.theme = name
    }

    heading: qsTr("Options", "title")
    closeText: qsTr("Done")

    actions: [
        ButtonGroupRow {
            Theme {
                name: "light"
                text: qsTr("Light")
            }
            Theme {
                name: "dark"
                text: qsTr("Dark")
            }
            Theme {
                name: "high-contrast"
                text: qsTr("High contrast")
            }
        },
        ButtonGroupRow {
            Choice {
                text: "A B C"
                highlighted: !root.choices.circledPegs
                onClicked: root.choices.circledPegs = false
            }
            Choice {
                objectName: "circled"
                text: "① ② ③"
                highlighted: root.choices.circledPegs
                onClicked: root.choices.circledPegs = true
            }
        },
        ActionButton {
            actions: root.windowActions
            name: "shortcuts"
            onClicked: root.close()
        }
    ]

    RowLayout {
        spacing: Metrics.px(50)

        Group {
            heading: qsTr("Panes", "title")

            Option {
                key: "showTree"
                text: qsTr("Recursion tree")
            }
            Option {
                key: "showCode"
                text: qsTr("Code")
            }
            Option {
                key: "showStack"
                text: qsTr("Call stack")
            }
            Option {
                key: "showMoves"
                text: qsTr("My moves")
            }
            Option {
                key: "showPlot"
                text: qsTr("Plot of moves to go")
            }
            Option {
                key: "showGray"
                text: qsTr("Gray code")
            }
        }
        Group {
            heading: qsTr("Show in Play", "title")

            Option {
                key: "showJudging"
                text: qsTr("Counts and marks")
            }
            Option {
                key: "showHints"
                text: qsTr("Hints")
            }
            Option {
                key: "showReasons"
                text: qsTr("Why a move is refused")
            }
            Option {
                key: "showMovable"
                text: qsTr("Rings that can move")
            }
        }
        Group {
            heading: qsTr("Board", "title")

            Option {
                key: "twinNumbers"
                text: qsTr("Number the twin discs")
            }
            Option {
                key: "ringBeads"
                text: qsTr("Rings as beads")
            }
            Option {
                key: "ringMirror"
                text: qsTr("Ring 1 on the right")
            }
            Option {
                key: "slowMotion"
                text: qsTr("Rings in slow motion")
            }
            Option {
                key: "reducedMotion"
                text: qsTr("Reduce motion")
            }
        }
    }
    RowLayout {
        visible: monitors.names.length > 1
        spacing: Metrics.gap

        Monitors {
            id: monitors
        }
        Words {
            text: qsTr("Present on")
            font.pixelSize: Metrics.button
        }
        ButtonGroupRow {
            Choice {
                text: qsTr("This monitor")
                highlighted: root.choices.monitor === ""
                onClicked: root.choices.monitor = ""
            }
            Repeater {
                model: monitors.names

                Choice {
                    required property string modelData

                    objectName: "monitor" + modelData
                    text: modelData
                    highlighted: root.choices.monitor === modelData
                    onClicked: root.choices.monitor = modelData
                }
            }
        }
    }
}
