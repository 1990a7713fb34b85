pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The layouts from which a page can start, and what the page in sight can gain.
Sheet {
    id: root

    required property LessonEditor editor
    readonly property int columns: Metrics.wide ? 6 : 3
    property bool canPaste: false

    // Its place is a LessonEditor.PicturePlace.
    signal pictureAsked(int place)
    signal otherLessonAsked

    component PageLayout: Cover {
        width: Math.floor((root.availableWidth + Metrics.gap) / root.columns - Metrics.gap)
        height: Metrics.px(Metrics.bilingual ? 300 : Metrics.wide ? 240 : 260)
        large: !Metrics.wide
        enabled: root.editor.hasRoomForPage
        opacity: enabled ? 1 : 0.4
    }
    component Extra: PushButton {
        enabled: root.editor.hasRoomForStep
    }

    function add(addition: int): void {
        close();
        editor.add(addition);
    }

    function askForPicture(place: int): void {
        close();
        pictureAsked(place);
    }

    width: Metrics.window.width - 2 * Metrics.pad
    heading: qsTr("A new page, after this one", "title")
    closeText: qsTr("Cancel")
    onAboutToShow: canPaste = editor.canPastePicture()

    actions: PushButton {
        objectName: "addPasted"
        visible: root.canPaste
        enabled: root.editor.hasRoomForPage
        glyph: "picture"
        text: qsTr("A page with the picture that I copied")
        onClicked: {
            root.close();
            root.editor.pastePicture(LessonEditor.NewPage);
        }
    }

    Grid {
        columns: root.columns
        spacing: Metrics.gap

        PageLayout {
            id: wordsLayout

            objectName: "addWords"
            subject: ""
            title: qsTr("Words")
            details: qsTr("A few lines")
            onClicked: root.add(LessonEditor.WordsPage)

            Column {
                x: (parent.width - width) / 2
                y: Metrics.px(32)
                spacing: Metrics.px(18)

                Repeater {
                    model: [0.6, 0.44, 0.54]

                    Row {
                        id: line

                        required property int index
                        required property real modelData

                        spacing: Metrics.px(12)

                        Rectangle {
                            width: Metrics.px(22)
                            height: width
                            radius: width / 2
                            color: Colours.ofDisc(line.index + 3)
                        }
                        Rectangle {
                            y: Metrics.px(4)
                            width: wordsLayout.width * line.modelData
                            height: Metrics.px(14)
                            radius: height / 2
                            color: Colours.strongLine
                        }
                    }
                }
            }
        }
        PageLayout {
            objectName: "addPicture"
            subject: "legend"
            bleeds: true
            title: qsTr("A picture")
            details: qsTr("Your PNG or JPEG")
            onClicked: root.askForPicture(LessonEditor.NewPage)
        }
        PageLayout {
            objectName: "addQuestion"
            subject: "pattern"
            title: qsTr("A question")
            details: qsTr("With choices")
            onClicked: root.add(LessonEditor.QuestionPage)
        }
        PageLayout {
            objectName: "addBoard"
            subject: "play"
            title: qsTr("A board to play")
            details: qsTr("From any start")
            onClicked: root.add(LessonEditor.BoardPage)
        }
        PageLayout {
            objectName: "addReplay"
            subject: "watch"
            title: qsTr("A replay")
            details: qsTr("With its tree")
            onClicked: root.add(LessonEditor.ReplayPage)
        }
        PageLayout {
            objectName: "addOther"
            subject: "file"
            title: qsTr("Another lesson's")
            details: qsTr("Bring a page in")
            onClicked: {
                root.close();
                root.otherLessonAsked();
            }
        }
    }
    Words {
        Layout.topMargin: Metrics.gap
        text: qsTr("Or on this page", "title")
        font.pixelSize: Metrics.px(30)
        font.bold: true
    }
    Flow {
        Layout.preferredWidth: root.availableWidth
        spacing: Metrics.px(10)

        Extra {
            objectName: "addSentence"
            text: qsTr("A sentence")
            onClicked: root.add(LessonEditor.Sentence)
        }
        Extra {
            objectName: "addChoices"
            text: qsTr("A question with choices")
            onClicked: root.add(LessonEditor.Choices)
        }
        Extra {
            objectName: "addNumber"
            text: qsTr("A question with a number")
            onClicked: root.add(LessonEditor.Number)
        }
        Extra {
            objectName: "addSidePicture"
            enabled: root.editor.hasRoomForPane
            text: qsTr("A picture")
            onClicked: root.askForPicture(LessonEditor.Beside)
        }
        Extra {
            objectName: "addSideBoard"
            enabled: root.editor.hasRoomForPane
            text: qsTr("A board")
            onClicked: root.add(LessonEditor.SideBoard)
        }
    }
}
