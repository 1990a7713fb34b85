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

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(6)

        RowLayout {
            Layout.fillHeight: false
            Layout.preferredHeight: Metrics.px(64)
            Layout.leftMargin: Metrics.px(6)
            Layout.rightMargin: Metrics.px(6)
            spacing: Metrics.pad

            Words {
                objectName: "lessonTitle"
                Layout.fillWidth: true
                Layout.preferredHeight: Metrics.px(64)
                text: root.player.title
                color: Colours.accent
                font.pixelSize: Metrics.title
                font.bold: true
                fontSizeMode: Text.HorizontalFit
                Accessible.role: Accessible.Heading
            }
            Words {
                objectName: "pageCounter"
                text: root.player.counter
                color: Colours.muted
                font.pixelSize: Metrics.px(30)
            }
        }
        SteadyWords {
            Layout.fillWidth: true
            Layout.fillHeight: panes.isEmpty
            wordsName: "lessonText"
            text: root.player.text
            candidates: root.player.allTexts
            mostHeight: root.height * 0.25
        }
        LessonPanes {
            id: panes

            visible: !isEmpty
            preferences: root.mode.preferences
            player: root.player
        }
        SteadyWords {
            Layout.fillWidth: true
            visible: root.player.narrates || root.player.hasQuestion
            wordsName: "lessonRemark"
            text: root.player.remark
            color: root.player.tone === Tone.Good ? Colours.good : root.player.tone === Tone.Warning ? Colours.warning : Colours.ink
            candidates: root.player.allRemarks
            leastHeight: root.player.narrates ? Metrics.large * (Metrics.bilingual ? 3.95 : 2.8) : 0
            mostHeight: root.height * 0.22
        }
        LessonChoices {
            Layout.fillHeight: false
            Layout.preferredHeight: Math.max(Metrics.touch, Metrics.large * (1.22 * root.player.choiceLines + 0.5))
            visible: root.player.hasQuestion
            actions: root.mode.actions
            player: root.player
        }
        LessonBar {
            Layout.fillHeight: false
            Layout.topMargin: Metrics.px(4)
            Layout.rightMargin: Metrics.corner
            mode: root.mode
        }
    }
    SheetLoader {
        id: pad

        sourceComponent: NumberPad {
            heading: qsTr("Your answer", "title")
            range: root.player.text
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
            heading: qsTr("For the teacher", "title") + "  ·  " + root.player.timing

            Words {
                objectName: "teachersNote"
                Layout.preferredWidth: Metrics.px(1200)
                Layout.maximumHeight: Metrics.px(760)
                text: root.player.note
                font.pixelSize: Metrics.px(30)
                fontSizeMode: Text.Fit
                wrapMode: Text.Wrap
            }
        }
    }
    FileChooser {
        id: handoutName

        title: qsTr("Save the handout")
        filter: "PDF (*.pdf)"
        onChosen: file => root.mode.saveHandout(file)
    }
    Lazy {
        active: Metrics.presenting && root.mode.hasSecondScreen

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
        action: root.mode.actions.named("handout")
        onTriggered: handoutName.chooseNewFile(root.mode.suggestedHandout())
    }
}
