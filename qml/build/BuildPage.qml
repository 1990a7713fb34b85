pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Page {
    id: root

    required property Workspace workspace
    readonly property BuildModel build: workspace.build
    readonly property bool editing: build.selected >= 0

    onKeyPressed: event => {
        const space = event.key === Qt.Key_Space;
        const on = goesOn(event) || (space && Metrics.presenting);
        event.accepted = true;
        if (editing && (on || goesBack(event)))
            build.selected += on ? 1 : -1;
        else if (editing && event.key >= Qt.Key_1 && event.key <= Qt.Key_3)
            build.choose(event.key - Qt.Key_1);
        else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            build.selected = editing ? -1 : 0;
        else if (editing)
            event.accepted = false;
        else if (event.key === Qt.Key_G)
            watchBar.askForMove();
        else if (event.key === Qt.Key_End)
            build.runToEnd();
        else
            event.accepted = steer(build.desk.watch, event);
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(6)

        Header {
            Layout.fillWidth: true
            heading: qsTr("Build the recursion", "title")
            subheading: root.build.desk.subheading
            counter: root.build.counter
        }
        RowLayout {
            spacing: Metrics.gap

            ColumnLayout {
                Layout.fillWidth: false
                Layout.preferredWidth: root.width * 0.56
                Layout.maximumWidth: root.width * 0.56
                spacing: Metrics.gap

                DraftPane {
                    Layout.fillWidth: true
                    Layout.fillHeight: !stack.visible
                    build: root.build
                }
                StackPane {
                    id: stack

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    visible: root.build.complete && root.workspace.preferences.showStack
                    stack: root.build.desk.stack
                }
            }
            ColumnLayout {
                spacing: Metrics.gap

                Card {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: Metrics.wide ? 52 : 58

                    BoardView {
                        anchors.fill: parent
                        board: root.build.board
                    }
                }
                TreePane {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: 58
                    visible: root.build.complete && root.workspace.preferences.showTree
                    tree: root.build.desk.tree
                }
            }
        }
        Narration {
            Layout.fillWidth: true
            text: root.build.narration
            tone: root.build.tone
        }
        WatchBar {
            id: watchBar

            Layout.fillHeight: false
            visible: !root.editing
            offersPlay: false
            desk: root.build.desk
        }
        RowLayout {
            Layout.fillHeight: false
            visible: root.editing
            spacing: Metrics.gap

            Repeater {
                model: 3

                PushButton {
                    required property int index

                    objectName: "choice" + index
                    Layout.fillWidth: true
                    Layout.preferredWidth: Metrics.touch
                    Layout.preferredHeight: Metrics.touch + (Metrics.wide ? 0 : Metrics.px(44))
                    text: root.build.choices[index] ?? ""
                    font.pixelSize: Metrics.large
                    highlighted: true
                    onClicked: root.build.choose(index)
                }
            }
            PushButton {
                visible: root.build.complete
                text: qsTr("Cancel")
                onClicked: root.build.selected = -1
            }
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.rightMargin: Metrics.corner
            spacing: Metrics.px(8)

            PushButton {
                objectName: "clearBlanks"
                text: qsTr("Empty the blanks")
                onClicked: root.build.clear()
            }
            PushButton {
                objectName: "findBug"
                text: qsTr("Find the bug")
                onClicked: root.build.nextExercise()
            }
            PushButton {
                objectName: "runToEnd"
                visible: !root.editing && !root.build.proven
                text: qsTr("Run to the end")
                onClicked: root.build.runToEnd()
            }
            PushButton {
                objectName: "copyCpp"
                visible: root.build.proven
                text: qsTr("Copy %1").arg("C++")
                onClicked: root.build.copy(false)
            }
            PushButton {
                objectName: "copyPython"
                visible: root.build.proven
                text: qsTr("Copy %1").arg("Python")
                onClicked: root.build.copy(true)
            }
            Item {
                Layout.fillWidth: true
            }
            PushButton {
                objectName: "buildSize"
                text: qsTr("Discs: %1").arg(root.build.size)
                onClicked: sizePad.open()
            }
        }
    }
    SheetLoader {
        id: sizePad

        sourceComponent: NumberPad {
            heading: qsTr("Number of discs", "title")
            initial: root.build.size
            presets: ["1", "2", "3", "4", "5"]
            range: qsTr("From 1 to %1").arg(root.build.largestSize)
            onEntered: typed => settle(root.build.setSize(typed))
        }
    }
}
