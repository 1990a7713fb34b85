import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// A page of a lesson, in class or in the editor. Its children go beneath it.
ColumnLayout {
    id: root

    required property LessonPlayer player
    required property Actions actions
    property LessonEditor editor: null
    readonly property alias header: header

    spacing: Metrics.px(6)

    Header {
        id: header

        headingName: "lessonTitle"
        counterName: "pageCounter"
        heading: root.player.isTitlePage ? "" : root.player.title
        subheading: root.player.isTitlePage ? "" : root.player.part
        counter: root.editor ? root.editor.counter : root.player.counter
        roomForCount: Metrics.px(170)
    }
    SteadyWords {
        id: sentence

        Layout.fillWidth: true
        Layout.fillHeight: panes.isEmpty
        visible: Array.from(candidates).join("") !== "" || (root.editor !== null && (!root.player.isTitlePage || root.editor.beatCount > 1 || root.player.hasQuestion))
        wordsName: "lessonText"
        text: root.player.text
        candidates: root.player.allTexts
        leastHeight: root.editor ? Metrics.touch : 0
        mostHeight: root.height * 0.25

        Spot {
            field: root.editor ? root.editor.sentenceSpot : ""
            words: sentence.text
            prompt: root.player.hasQuestion ? qsTr("Tap to write the question", "title") : qsTr("Tap to write a sentence", "title")
        }
    }
    LessonPanes {
        id: panes

        objectName: "lessonPanes"
        visible: !isEmpty
        player: root.player
        editor: root.editor
    }
    SteadyWords {
        id: remark

        Layout.fillWidth: true
        visible: root.player.narrates || root.player.pageAsks
        wordsName: "lessonRemark"
        text: root.player.remark
        color: root.player.tone === Tone.Good ? Colours.good : root.player.tone === Tone.Warning ? Colours.warning : Colours.ink
        candidates: root.player.allRemarks
        leastHeight: root.player.narrates ? Metrics.large * (Metrics.bilingual ? (Metrics.wide ? 2.8 : 3.95) : 2.8) : root.editor ? Metrics.touch : 0
        mostHeight: root.height * 0.22

        Spot {
            field: root.editor ? root.editor.remarkSpot : ""
            words: remark.text
        }
    }
    LessonChoices {
        Layout.fillHeight: false
        Layout.preferredHeight: Math.max(Metrics.touch, Metrics.large * (1.22 * root.player.choiceLines + 0.5))
        visible: root.player.pageAsks
        actions: root.actions
        player: root.player
    }
}
