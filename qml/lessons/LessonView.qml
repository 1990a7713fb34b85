pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// A page of the open lesson.
Page {
    id: root

    required property Workspace workspace
    readonly property LessonsModel lessons: workspace.lessons
    readonly property LessonPlayer player: lessons.player

    onKeyPressed: event => {
        const space = event.key === Qt.Key_Space;
        const digit = event.key - Qt.Key_1;
        event.accepted = true;
        if (goesBack(event) || (space && event.modifiers & Qt.ShiftModifier))
            player.back();
        else if (goesOn(event) || space)
            player.next();
        else if (event.key === Qt.Key_N)
            notes.open();
        else if (event.key === Qt.Key_O)
            overview.open();
        else if (player.wantsNumber && (event.key === Qt.Key_Return || event.key === Qt.Key_Enter))
            pad.open();
        else if (player.asking && !player.wantsNumber && digit >= 0 && digit < 4)
            player.choose(digit);
        else
            panes.handleKey(event);
    }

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
            player: root.player
        }
        SteadyWords {
            Layout.fillWidth: true
            visible: root.player.narrates || root.player.hasQuestion
            wordsName: "lessonRemark"
            text: root.player.remark
            color: root.player.tone === Desk.Good ? Colours.good : root.player.tone === Desk.Warning ? Colours.warning : Colours.ink
            candidates: root.player.allRemarks
            leastHeight: root.player.narrates ? Metrics.large * (Metrics.bilingual ? 3.95 : 2.8) : 0
            mostHeight: root.height * 0.22
        }
        LessonChoices {
            Layout.fillHeight: false
            Layout.preferredHeight: Math.max(Metrics.touch, Metrics.large * (1.22 * root.player.choiceLines + 0.5))
            visible: root.player.hasQuestion
            player: root.player
            onNumberAsked: pad.open()
        }
        LessonBar {
            Layout.fillHeight: false
            Layout.topMargin: Metrics.px(4)
            Layout.rightMargin: Metrics.corner
            lessons: root.lessons
            onOverviewAsked: overview.open()
            onNotesAsked: notes.open()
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
            lessons: root.lessons
            onHandoutAsked: handoutName.chooseNewFile(root.lessons.suggestedHandout())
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
        onChosen: file => root.lessons.saveHandout(file)
    }
    Lazy {
        active: Metrics.presenting && root.lessons.hasSecondScreen

        sourceComponent: NotesWindow {
            lessons: root.lessons
        }
    }
}
