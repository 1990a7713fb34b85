pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The empty page: somewhere to type, and the other ways in.
Page {
    id: root

    required property CheckModel check

    signal fileAsked
    signal folderAsked
    signal setupAsked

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

    onKeyPressed: event => {
        // Typing needs no tap first.
        event.accepted = event.text > " " && event.text !== "\x7f" && !Metrics.presenting && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier));
        if (event.accepted)
            editor.begin(event.text);
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(8)

        Header {
            Layout.fillWidth: true
            heading: qsTr("Check a list of moves", "title")
            subheading: root.check.setup.summary
        }
        RowLayout {
            spacing: Metrics.gap

            ListEditor {
                id: editor

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                check: root.check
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
                            model: root.check.examples

                            PushButton {
                                required property int index
                                required property string modelData

                                objectName: "example" + index
                                Layout.fillWidth: true
                                glyph: "play"
                                ink: Colours.accent
                                text: modelData
                                onClicked: root.check.tryExample(index)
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
                        PushButton {
                            objectName: "openFolder"
                            Layout.fillWidth: true
                            ink: Colours.accent
                            text: qsTr("Open a folder…")
                            onClicked: root.folderAsked()
                        }
                    }
                }
            }
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.rightMargin: Metrics.corner
            spacing: Metrics.px(8)

            PushButton {
                objectName: "checkDraft"
                glyph: "tick"
                text: qsTr("Check this list")
                highlighted: true
                enabled: root.check.draft.trim() !== ""
                onClicked: root.check.checkDraft()
            }
            PushButton {
                objectName: "pasteList"
                text: qsTr("Paste and check")
                onClicked: root.check.paste()
            }
            PushButton {
                objectName: "openList"
                text: qsTr("Open a file…")
                onClicked: root.fileAsked()
            }
            PushButton {
                objectName: "clearDraft"
                visible: root.check.draft !== ""
                glyph: "erase"
                spoken: qsTr("Clear the list")
                onClicked: editor.clear()
            }
            Item {
                Layout.fillWidth: true
            }
            PushButton {
                objectName: "checkSetup"
                text: qsTr("Puzzle and goal…")
                onClicked: root.setupAsked()
            }
        }
    }
}
