pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The empty page: somewhere to type, and the other ways in.
Item {
    id: root

    required property CheckMode mode

    component Lead: Words {
        Layout.fillWidth: true
        font.pixelSize: Metrics.px(Metrics.bilingual ? 27 : 32)
        font.bold: true
        wrapMode: Text.Wrap
    }

    component Remark: Words {
        Layout.fillWidth: true
        Layout.fillHeight: true
        color: Colours.muted
        font.pixelSize: Metrics.px(27)
        fontSizeMode: Text.Fit
        minimumPixelSize: Metrics.px(19)
        verticalAlignment: Text.AlignTop
        wrapMode: Text.Wrap
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(8)

        Header {
            Layout.fillWidth: true
            heading: qsTr("Check a list of moves", "title")
            subheading: root.mode.setup.summary
        }
        RowLayout {
            spacing: Metrics.gap

            ListEditor {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                mode: root.mode
            }
            ColumnLayout {
                Layout.preferredWidth: 1
                spacing: Metrics.gap

                Card {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: 3

                    ColumnLayout {
                        anchors.fill: parent
                        anchors.margins: Metrics.gap
                        spacing: Metrics.px(8)

                        Lead {
                            text: qsTr("Where does it go wrong?", "title")
                        }
                        Remark {
                            text: qsTr("Give it what your program printed, or what you wrote. It replays to the first mistake and looks for the bug. Try an example:", "prose")
                        }
                        LayoutRepeater {
                            model: root.mode.examples

                            PushButton {
                                required property int index
                                required property string modelData

                                objectName: "example" + index
                                Layout.fillWidth: true
                                glyph: "play"
                                ink: Colours.accent
                                text: modelData
                                onClicked: root.mode.tryExample(index)
                            }
                        }
                    }
                }
                Card {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: 2

                    ColumnLayout {
                        anchors.fill: parent
                        anchors.margins: Metrics.gap
                        spacing: Metrics.px(8)

                        Lead {
                            text: qsTr("A whole class", "title")
                        }
                        Remark {
                            text: qsTr("Drop a folder of outputs or saved attempts here, for a table of marks and the commonest mistakes.", "prose")
                        }
                        ActionButton {
                            actions: root.mode.actions
                            name: "openFolder"
                            Layout.fillWidth: true
                            ink: Colours.accent
                        }
                    }
                }
            }
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.rightMargin: Metrics.corner
            spacing: Metrics.px(8)

            ActionButton {
                actions: root.mode.actions
                name: "checkDraft"
                highlighted: true
            }
            ActionButton {
                actions: root.mode.actions
                name: "pasteList"
            }
            ActionButton {
                actions: root.mode.actions
                name: "openList"
            }
            ActionButton {
                actions: root.mode.actions
                name: "clearDraft"
            }
            Item {
                Layout.fillWidth: true
            }
            ActionButton {
                actions: root.mode.actions
                name: "checkSetup"
            }
        }
    }
}
