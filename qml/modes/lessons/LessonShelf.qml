pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// The first screen: four ways in, and the lessons beneath them. It is placed by hand, since a layout
// tries each text at several sizes, which slows the program's start.
Item {
    id: root

    required property LessonsMode mode
    readonly property int gap: Metrics.px(Metrics.wide ? 22 : 14)
    readonly property int lessonsTop: ways.y + ways.height + Metrics.px(62)
    readonly property int lessonsHeight: bar.y - lessonsTop - gap
    // Each primary lesson has a tall card. The others stand in two rows beside them.
    readonly property int tallCards: 2
    readonly property int smallColumns: 4
    readonly property int tallPitch: (width + gap) * (Metrics.wide ? 0.19 : 0.17)
    readonly property int smallPitch: (width + gap - tallCards * tallPitch) / smallColumns
    readonly property int titleLines: mode.preferences.language === "zh" ? 1 : 2
    readonly property int rowPitch: (lessonsHeight + gap) / 2

    function placeOf(index: int): rect {
        if (index < tallCards)
            return Qt.rect(index * tallPitch, lessonsTop, tallPitch - gap, lessonsHeight);
        const rank = index - tallCards;
        return Qt.rect(tallCards * tallPitch + rank % smallColumns * smallPitch, lessonsTop + Math.floor(rank / smallColumns) * rowPitch, smallPitch - gap, rowPitch - gap);
    }

    component Way: Cover {
        objectName: "visit-" + subject
        width: Math.floor((root.width - 3 * root.gap) / 4)
        height: ways.height
        large: true
        onClicked: root.mode.visit(subject)
    }
    component ShelfName: Words {
        y: root.lessonsTop - height - Metrics.px(8)
        leftPadding: Metrics.px(16)
        font.pixelSize: Metrics.caption
        font.bold: true
        Accessible.role: Accessible.Heading
    }

    Header {
        id: header

        y: Math.max(0, (own.height - height) / 2)
        width: parent.width
        heading: qsTr("Hanoi Lab", "title")
    }
    Lazy {
        id: own

        x: Math.max(root.placeOf(1).x - Metrics.px(5), header.headingWords.width + Metrics.px(44))
        width: root.width - x + Metrics.px(5)
        height: active ? Metrics.px(124) : 0
        active: root.mode.shelf.ownCount > 0
        source: Qt.resolvedUrl("OwnLessonRow.qml")
        given: root.mode
        givenAs: "mode"
    }
    Row {
        id: ways

        y: Math.max(header.height, own.height)
        height: Math.round((bar.y - y) * 0.365)
        spacing: root.gap

        Way {
            subject: "levels"
            ground: Colours.accentSoft
            title: qsTr("Levels")
            details: qsTr("Start here, and win stars")
        }
        Way {
            subject: "play"
            ground: Colours.warningSoft
            title: qsTr("Play freely")
            details: qsTr("Eight puzzles, with hints")
        }
        Way {
            subject: "watch"
            ground: Colours.goodSoft
            title: qsTr("Watch the recursion")
            details: qsTr("Follow it call by call")
        }
        Way {
            subject: "guide"
            ground: Colours.spareSoft
            title: qsTr("Stuck on the rings?")
            details: qsTr("Copy your toy, and follow")
        }
    }
    ShelfName {
        text: qsTr("Primary lessons", "title")
    }
    ShelfName {
        x: root.tallCards * root.tallPitch
        text: qsTr("Secondary and university", "title")
    }
    Repeater {
        id: lessons

        model: root.mode.shelf.lessons

        Cover {
            id: cover

            required property int index
            required property string lesson
            required title
            required details
            required subject
            required property string summary
            required property bool primary
            readonly property rect place: root.placeOf(index)

            objectName: "lesson-" + lesson
            detailsName: "details-" + lesson
            x: place.x
            y: place.y
            width: place.width
            height: place.height
            large: primary
            ground: lesson === "pattern" ? Colours.warningSoft : Colours.card
            titleLines: root.titleLines
            bleeds: lesson === "rules"
            pointed: lesson === root.mode.shelf.pointed
            Accessible.description: summary
            onClicked: root.mode.openLesson(lesson)
        }
    }
    Cover {
        readonly property rect place: root.placeOf(lessons.count)

        objectName: "myLessons"
        x: place.x
        y: place.y
        width: place.width
        height: place.height
        subject: "file"
        titleLines: root.titleLines
        title: qsTr("My lessons")
        details: qsTr("New, or open")
        onClicked: ownLessons.open()
    }
    ControlRow {
        id: bar

        y: root.height - height
        width: root.width

        PushButton {
            objectName: "visit-duel"
            text: qsTr("Two players")
            onClicked: root.mode.visit("duel")
        }
        PushButton {
            objectName: "visit-build"
            text: qsTr("Build the recursion")
            onClicked: root.mode.visit("build")
        }
        PushButton {
            objectName: "visit-check"
            text: qsTr("Check moves")
            onClicked: root.mode.visit("check")
        }
        PushButton {
            objectName: "language"
            text: "中 / EN"
            spoken: qsTr("Change the language")
            onClicked: root.mode.preferences.nextLanguage()
        }
    }
    Viewer {
        model: root.mode.shelf
        active: root.visible
    }
    LessonFileChooser {
        id: files

        onChosen: file => root.mode.openUrl(file)
    }
    OnAction {
        action: root.mode.actions.named("openLessonFile")
        onTriggered: files.chooseFile()
    }
    SheetLoader {
        id: ownLessons

        source: Qt.resolvedUrl("OwnLessonsSheet.qml")
        given: root.mode
        givenAs: "mode"
    }
}
