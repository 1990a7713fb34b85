pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// All of the teacher's lessons, and the ways to another.
Sheet {
    id: root

    required property LessonsMode mode
    readonly property int rowHeight: Metrics.px(108)

    heading: qsTr("My lessons", "title")

    actions: [
        PushButton {
            objectName: "newLesson"
            glyph: "plus"
            text: qsTr("A new lesson")
            highlighted: true
            onClicked: {
                root.close();
                root.mode.newLesson();
            }
        },
        PushButton {
            objectName: "openLessonFile"
            glyph: "folder"
            text: root.mode.actions.named("openLessonFile").title
            onClicked: {
                root.close();
                root.mode.actions.named("openLessonFile").trigger();
            }
        },
        PushButton {
            objectName: "claimLessonFiles"
            visible: root.mode.canClaimFiles
            text: qsTr("Open them by a double click")
            onClicked: {
                root.close();
                root.mode.claimFiles();
            }
        }
    ]

    Words {
        Layout.preferredWidth: Metrics.px(1200)
        text: qsTr("To make a built-in lesson your own, open it and tap Edit. It is copied first.", "prose")
        color: Colours.muted
        wrapMode: Text.Wrap
    }
    Scroller {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(count * (root.rowHeight + spacing), Metrics.window.height - Metrics.px(400))
        spacing: Metrics.px(8)
        model: root.mode.shelf.own

        delegate: Row {
            id: row

            required property int index
            required property string lesson
            required property string title
            required property string details
            required property string subject

            spacing: Metrics.px(8)

            OwnLessonCard {
                width: list.width - edit.width - remove.width - 2 * row.spacing - Metrics.gap
                height: root.rowHeight
                lesson: row.lesson
                title: row.title
                details: row.details
                subject: row.subject
                onClicked: {
                    root.close();
                    root.mode.resume(lesson);
                }
            }
            PushButton {
                id: edit

                objectName: "editOwn" + row.index
                anchors.verticalCenter: parent.verticalCenter
                glyph: "edit"
                text: qsTr("Edit")
                onClicked: {
                    root.close();
                    root.mode.edit(row.lesson);
                }
            }
            PushButton {
                id: remove

                objectName: "removeOwn" + row.index
                anchors.verticalCenter: parent.verticalCenter
                glyph: "bin"
                spoken: qsTr("Remove from my lessons")
                onClicked: {
                    root.close();
                    root.mode.removeOwn(row.lesson);
                }
            }
        }
    }
}
