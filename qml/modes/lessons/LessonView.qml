pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// A page of the open lesson.
Item {
    id: root

    required property LessonsMode mode
    readonly property LessonPlayer player: mode.player

    // A remote has no key that would close a sheet.
    Connections {
        function onKeyPassed(sheet: QtObject, key: int): void {
            if (root.mode.isRemoteKey(key)) {
                (sheet as Sheet).close();
                root.mode.turnBy(key);
            }
        }

        target: Metrics
    }
    LessonPage {
        anchors.fill: parent
        player: root.player
        actions: root.mode.actions

        LessonBar {
            Layout.topMargin: Metrics.px(14)
            mode: root.mode
        }
    }
    SheetLoader {
        id: pad

        sourceComponent: NumberPad {
            heading: qsTr("Your answer", "title")
            range: Formula.flat(root.player.text)
            onEntered: typed => settle(root.player.answer(typed))
        }
    }
    SheetLoader {
        id: overview

        sourceComponent: LessonOverview {
            mode: root.mode
        }
    }
    SheetLoader {
        id: notes

        sourceComponent: Sheet {
            id: sheet

            // One stray key must not put the note in front of the class.
            property bool agreed: false

            heading: qsTr("For the teacher", "title") + "  ·  " + root.player.timing
            onAboutToShow: agreed = !Metrics.presenting

            actions: PushButton {
                objectName: "showNote"
                visible: !sheet.agreed
                text: qsTr("Show the note anyway")
                onClicked: sheet.agreed = true
            }

            Words {
                objectName: "teachersNote"
                Layout.preferredWidth: Metrics.px(1200)
                Layout.maximumHeight: Metrics.px(760)
                text: sheet.agreed ? root.player.note : qsTr("The class can see this screen.", "prose")
                font.pixelSize: Metrics.px(30)
                fontSizeMode: Text.Fit
                wrapMode: Text.Wrap
            }
        }
    }
    FileChooser {
        id: handoutName

        property string kind

        function chooseFor(wanted: string): void {
            handoutName.kind = wanted;
            handoutName.chooseNewFile(root.mode.suggestedHandout(wanted));
        }

        title: qsTr("Save for printing")
        filter: "PDF (*.pdf)"
        onChosen: file => root.mode.saveHandout(handoutName.kind, file)
    }
    FileChooser {
        id: handoutFolder

        title: qsTr("Save for printing")
        onChosen: folder => root.mode.saveBothHandouts(folder)
    }
    LessonFileSaver {
        mode: root.mode
    }
    Lazy {
        active: Metrics.presenting

        sourceComponent: NotesWindow {
            mode: root.mode
        }
    }
    OnAction {
        action: root.mode.actions.named("typeAnswer")
        onTriggered: pad.open()
    }
    OnAction {
        action: root.mode.actions.named("overview")
        onTriggered: overview.open()
    }
    OnAction {
        action: root.mode.actions.named("notes")
        onTriggered: notes.open()
    }
    OnAction {
        action: root.mode.actions.named("bothPapers")
        onTriggered: handoutFolder.chooseIn(root.mode.documentsFolder(), true)
    }
    OnAction {
        action: root.mode.actions.named("pupilSheet")
        onTriggered: handoutName.chooseFor("pupil-sheet")
    }
    OnAction {
        action: root.mode.actions.named("lessonPlan")
        onTriggered: handoutName.chooseFor("lesson-plan")
    }
}
