pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// Other lessons at the left, and the pages of one at the right. A tap brings a page in.
Sheet {
    id: root

    required property LessonEditor editor
    readonly property PageSource source: editor.source

    component Line: Words {
        height: parent.height
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Metrics.px(20)
        elide: Text.ElideRight
        Accessible.ignored: true
    }

    width: Math.min(Metrics.window.width - 2 * Metrics.pad, Metrics.px(1700))
    height: Metrics.window.height - 2 * Metrics.pad
    heading: qsTr("A page from another lesson", "title")
    closeText: qsTr("Cancel")
    onAboutToShow: source.begin()

    actions: PushButton {
        objectName: "otherLessonFile"
        glyph: "folder"
        text: qsTr("Open a lesson file…")
        onClicked: files.chooseFile()
    }

    RowLayout {
        spacing: Metrics.pad

        Scroller {
            id: lessons

            Layout.fillHeight: true
            Layout.preferredWidth: Metrics.px(480)
            spacing: Metrics.px(6)
            model: root.source.lessons

            delegate: Choice {
                id: lesson

                required property string name
                required property string title
                required chosen

                objectName: "source-" + name
                width: lessons.width - Metrics.gap
                spoken: title
                onClicked: root.source.choose(name)

                Line {
                    x: Metrics.px(26)
                    width: parent.width - 2 * x
                    text: lesson.title
                    color: lesson.chosen ? Colours.accent : Colours.ink
                }
            }
        }
        Scroller {
            id: pages

            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: Metrics.px(6)
            model: root.source.pages

            delegate: PushButton {
                id: page

                required property int index
                required property string title
                required property string detail

                objectName: "bring" + (index + 1)
                width: pages.width - Metrics.gap
                height: Metrics.px(88)
                radius: Metrics.radius
                spoken: title
                onClicked: {
                    root.close();
                    root.editor.bringPage(index + 1);
                }

                Line {
                    x: Metrics.px(26)
                    y: Metrics.px(4)
                    width: parent.width - 2 * x
                    height: Metrics.px(page.detail === "" ? 80 : 44)
                    text: (page.index + 1) + "    " + page.title
                    font.bold: true
                }
                Line {
                    x: Metrics.px(26)
                    y: Metrics.px(46)
                    width: parent.width - 2 * x
                    height: Metrics.px(34)
                    text: page.detail
                    color: Colours.muted
                    font.pixelSize: Metrics.small
                }
            }

            Words {
                objectName: "sourceFault"
                width: pages.width
                text: root.source.fault
                color: Colours.warning
                wrapMode: Text.Wrap
            }
        }
    }
    Viewer {
        model: root.source
        active: root.visible
    }
    LessonFileChooser {
        id: files

        visible: false
        onChosen: file => root.source.chooseFile(file)
    }
}
